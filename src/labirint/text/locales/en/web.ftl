web-not-found = There is nothing at this address.
web-wrong-method = This address does not take that method.
web-too-large = The request is too large: the limit is { $limit } bytes.
web-not-json = The request’s body must be a JSON object, sent as application/json.
web-field-missing = “{ $field }” is missing.
web-field-wrong = “{ $field }” has the wrong kind of value.
web-field-kind = “{ $field }” must be { $kind ->
        [string] a string
        [int] a whole number
        [float] a number
        [bool] true or false
        [list] a list
       *[dict] an object
    }.
web-field-choice = “{ $field }” must be one of: { $choices }.
web-field-bound = “{ $field }” { $bound ->
        [gt] must be more than
        [ge] must be at least
        [le] must be at most
        [min_length] is too short: its least length is
       *[max_length] is too long: its greatest length is
    } { $limit }.
web-too-many-orders = Too many orders: the limit is { $limit } a minute. Wait a little.
web-too-many-games = Too many new games from your address: the limit is { $limit } a minute. Wait a little.
web-too-many-joins = Too many attempts to join from your address: the limit is { $limit } a minute. Wait a little.
web-too-many-commands = Too many commands from your address: the limit is { $limit } a minute. Wait a little.
web-too-many-work = Too many heavy requests from your address: the limit is { $limit } a minute. Wait a little.
web-too-many-sheets = Too many sheets to print from your address: the limit is { $limit } a minute. Wait a little.
web-too-many-pars = Too many requests for a par from your address: the limit is { $limit } a minute. Wait a little.
web-too-many-streams = Too many open connections { $scope ->
        [seat] to this seat
        [address] from your address
       *[server] on this server
    }: the limit is { $limit }. Close some tabs, or try later.
web-too-many-downloads = Too many records are being downloaded just now. Try again in a minute.
web-too-many-people = Too many requests about personal keys from your address: the limit is { $limit } a minute. Wait a little.
web-too-many-messages = Too many messages: the limit is { $limit } a minute. Wait a little.
web-too-many-codes = Too many wrong codes from your address: the limit is { $limit } a minute. Wait a little, or use the room’s QR code.
