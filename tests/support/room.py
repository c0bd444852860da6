"""A room through HTTP."""

from tests.support.server import Game, ok, wait_until


class Room:
    """`keys` has the members' keys by name."""

    def __init__(self, client, *names, **body):
        self.client, self.host, self.keys = client, client.person(), {}
        opened = ok(client.post("/api/rooms", self.host, **body))
        self.id, self.code = opened["id"], opened["code"]
        self.path = f"/api/rooms/{self.id}"
        for name in names:
            ok(self.join(name))

    def join(self, name):
        key = self.keys[name] = self.keys.get(name) or self.client.person()
        return self.post("/members", key, name=name)

    def post(self, path, key, /, **body):
        return self.client.post(self.path + path, key, **body)

    def view(self, key=None, **query):
        return ok(self.client.get(self.path, key, **query))

    def shown(self, field):
        return {member["name"]: member.get(field) for member in self.view()["members"]}

    def play(self, **settings):
        ok(self.post("/next", self.host, **{"countdown_s": 0, **settings}))
        return self.game()

    def game(self):
        return Game(self.client, wait_until(lambda: self.view()["game"]["id"], "the countdown's end"))
