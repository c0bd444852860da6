level-unknown = There is no level “{ $level }”. Choose one of: { $known }.
