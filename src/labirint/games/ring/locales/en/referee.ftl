referee-cow = The cow's route (north is up on the map)
referee-cow-example = 2 north, wait, east
referee-route-cow = Send the cow
referee-cow-set = The cow has its route.
