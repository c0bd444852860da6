setup-pace-live-hint-terra = Players take turns, with { $span } for each.
setup-pace-post-hint-terra = Players take turns when they can, and may send one early. The deadline is { $span }.
