report-null-wall = A wall.
report-null-walked = { $on ->
    [flag] The flag!
   *[floor] You walk on.
}
