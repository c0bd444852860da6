serve-ready = The game is at { $address }
serve-shared = Friends can open { $address }
serve-only-here = To let in friends on your home network, start it with --share.
serve-no-network = This machine is on no network, so there is no address to share.
serve-database = Games are kept in { $name }. Press Ctrl+C to stop.
serve-cannot-listen = Cannot listen on { $host }, port { $port }: { $reason }. Choose another address or port.
