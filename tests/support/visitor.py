"""A browser with no screen, over Flask's test client."""

import html
import re


def mongod(port, folder):
    return [
        "mongod",
        "--dbpath",
        folder,
        "--port",
        port,
        "--bind_ip",
        "127.0.0.1",
        "--nounixsocket",
    ]


class Visitor:
    def __init__(self, app):
        self.client = app.test_client()
        self.look()

    def look(self, query=""):
        self.page = self.client.get(f"/game{query}").text
        return self.page

    def type(self, *lines, **fields):
        """Returns the words of the last page's story panel."""
        for line in lines:
            form = {"command": line, "turn": self.turn, **fields}
            self.page = self.client.post("/game/action", data=form, follow_redirects=True).text
        return self.said

    def tap(self, route="action", **fields):
        """As the page's script asks. Returns the reply."""
        answer = self.client.post(f"/game/live/{route}", data={"turn": self.turn, **fields})
        assert answer.status_code == 200, answer.text
        self.look()
        return answer.json

    def move_to(self, app):
        """Another worker, or the same server after a restart."""
        cookies = self.client._cookies
        self.client = app.test_client()
        self.client._cookies = cookies

    @property
    def turn(self):
        return re.search(r'name="turn" value="(\d+)"', self.page)[1]

    @property
    def said(self):
        story = re.search(r'(?s)<section class="story panel">(.*?)<form', self.page)[1]
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", story)).split())

    @property
    def bag(self):
        return re.findall(r"/art/icon\?id=(\w+)", self.page)

    @property
    def hotspots(self):
        return [*map(html.unescape, re.findall(r'class="spot"[^>]*? value="([^"]*)"', self.page))]

    @property
    def picture(self):
        return self.client.get(re.search(r'src="(/game/picture[^"]*)"', self.page)[1])
