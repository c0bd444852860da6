report-null-wall = Стена.
report-null-walked = { $on ->
    [flag] Флаг!
   *[floor] Вы идёте дальше.
}
