"""Small random games that use every step and condition that can change what is possible."""

import json
import random


class TinyGame:
    KEPT = 0.25

    def __init__(self, seed):
        self.dice = dice = random.Random(seed)
        self.heroes = ["ada", "bo", "cy"][: dice.choice([1] * 7 + [2] * 4 + [3])]
        self.items = ["key", "rope", "gem"][: dice.randint(1, 4 - len(self.heroes))]
        self.rooms = ["hall", "yard", "pit", "loft", "shed"][: self.how_many_rooms()]
        self.flags = ["lit", "open"]
        # Each game leans on a few features, or almost none could be finished.
        self.features = dice.sample(sorted(self.rare_steps()), 3)
        self.questions = dice.sample(sorted(self.rare_conditions()), 2)

    def how_many_rooms(self):
        return self.dice.randint(2, max(2, 7 - 2 * len(self.heroes)) - (len(self.items) > 2))

    def scene(self):
        dice, pick = self.dice, self.dice.choice
        things = {room: {} for room in self.rooms}
        for index, room in enumerate(self.rooms[1:], start=1):
            other = pick(self.rooms[:index])
            things[other][f"door to {room}"] = self.door(room, lock_odds=0.4)
            if self.odds(0.85):
                things[room][f"door to {other}"] = self.door(other, lock_odds=0.1)
        for name in ("lever", "chest", "statue"):
            things[pick(self.rooms)][name] = self.maybe(0.15, when=self.condition) | self.reaction()
        things[pick(self.rooms)]["gong"] = {"push": [self.guarded([{"end": "done"}])]}
        items = {item: self.item(item, things) for item in self.items}
        choices = {
            name: {"do": self.script(), "once": self.odds(0.5)}
            | self.maybe(0.3, when=self.condition)
            for name in ("a", "b", "c")[: dice.randint(1, 3)]
        }
        return {
            "game": self.maybe(0.1, start=self.script) | self.maybe(0.5, safe_room=self.room),
            "flags": self.flags,
            "counters": {"coins": 2},
            "heroes": {hero: self.hero(hero) for hero in self.heroes},
            "items": items,
            "monsters": {"rat": self.monster()},
            "dialogues": {"chat": {"choices": choices} | self.maybe(0.2, do=self.script)},
            "rooms": {
                room: {"things": each}
                | self.maybe(0.15, enter=self.script)
                | self.maybe(0.05, look=self.script)
                for room, each in things.items()
            },
        }

    def odds(self, odds):
        return self.dice.random() < odds

    def maybe(self, odds, **makers):
        return {key: make() for key, make in makers.items() if self.odds(odds)}

    def room(self):
        return self.dice.choice(self.rooms)

    def hero(self, hero):
        return (
            {"room": "hall" if self.odds(0.7) else self.room(), "hp": self.dice.choice([1, 1, 2])}
            | {
                "stats": {
                    "strength": self.dice.randint(0, 2),
                    "investigation": self.dice.randint(0, 1),
                }
            }
            | self.maybe(0.1, playable=self.condition)
            | (self.reaction() if self.odds(0.1) else {})
        )

    def monster(self):
        pick = self.dice.choice
        return {
            "hp": pick([1, 1, 2]),
            "attack": pick([0, 1, 1]),
            "smarts": pick([0, 0.5]),
        } | self.maybe(0.03, won=self.script, lost=self.script)

    def door(self, to, lock_odds):
        return (
            {"to": to}
            | self.maybe(lock_odds, needs=self.condition)
            | self.maybe(0.05, go=self.script, locked=self.script, when=self.condition)
        )

    def item(self, item, things):
        room, pick = self.room(), self.dice.choice
        return (
            ({"room": room} if self.odds(0.8) else {})
            | {"keep": self.odds(self.KEPT), "loot": self.odds(0.3)}
            | {"stats": {"strength": pick([1, 1, -1]), "investigation": pick([0, 2, 2, -2])}}
            | {"difficulty": pick([0, 2, 10, 10, 20, 21, 22])}
            | self.maybe(0.1, heals=lambda: 1)
            | self.maybe(0.1, take=lambda: [self.guarded([{"get": item}])])
            | (
                {"room": room, "hidden": min(things[room])}
                if things[room] and self.odds(0.25)
                else {}
            )
            | (self.reaction() if self.odds(0.2) else {})
        )

    def reaction(self):
        item = self.dice.choice(self.items)
        key = self.dice.choice(
            ["push", "push", "search", f"use {item}", f"use {item}", f"give {item}"]
        )
        return {key: self.script()}

    def script(self, depth=0):
        return [self.step(depth) for _ in range(self.dice.randint(1, 2))]

    def guarded(self, script):
        return {"if": self.condition(), "then": script}

    def step(self, depth):
        pick = self.dice.choice
        if depth < 2 and self.odds(0.4):
            return self.rare_steps()[pick(self.features)](lambda: self.script(depth + 1))
        if depth < 2 and self.odds(0.15):
            return self.guarded(self.script(depth + 1)) | {"else": self.script(depth + 1)}
        flag, item = pick(self.flags), pick(self.items)
        return pick([{"set": flag}] * 4 + [{"get": item}, {"lose": item}, {"add": {"coins": 1}}])

    def rare_steps(self):
        pick, results = self.dice.choice, ["won", "befriended", "fled", "lost"]
        return {
            "clear": lambda _: {"clear": pick(self.flags)},
            "add": lambda _: {"add": {"coins": pick([-3, -1, 2, 5])}},
            "place": lambda _: {
                "place": {pick(self.items + self.heroes): pick([*self.rooms, "nowhere"])}
            },
            "switch": lambda _: {pick(["switch", "lead"]): pick(self.heroes)},
            "party": lambda _: {
                pick(["follow", "follow", "stay"]): pick(self.heroes[1:] or self.heroes)
            },
            "go": lambda _: {"go": self.room()},
            "dialogue": lambda _: {"dialogue": "chat"},
            "end": lambda _: self.guarded([{"end": "early"}]),
            "roll": lambda script: {
                "roll": {"strength": pick([2, 3, 10, 22, 23])},
                "then": script(),
                "else": script(),
            },
            "chance": lambda script: {
                "chance": [
                    {"do": pick([script(), []])} | self.maybe(0.4, when=self.condition)
                    for _ in range(3)
                ]
            },
            "fight": lambda script: {
                "fight": "rat",
                pick(results): script(),
                pick(results): script(),
            },
        }

    def condition(self):
        pick = self.dice.choice
        if self.odds(0.3):
            return (
                f"({self.condition()}) {pick(['and', 'or'])} {pick(['', 'not'])} {self.question()}"
            )
        return self.question()

    def question(self):
        if self.odds(0.3):
            return self.rare_conditions()[self.dice.choice(self.questions)]()
        return self.dice.choice([*self.flags, f"has({self.dice.choice(self.items)})"])

    def rare_conditions(self):
        pick = self.dice.choice
        return {
            "who": lambda: f"{pick(['hero', 'lead'])} == {pick(self.heroes)}",
            "here": lambda: f"{pick(['here', 'following'])}({pick(self.heroes)})",
            "at": lambda: f"at({pick(self.heroes)}, {self.room()})",
            "visited": lambda: f"visited({self.room()})",
            "came": lambda: f"came_from == {self.room()}",
            "count": lambda: f"coins {pick(['<', '<=', '==', '!=', '>', '>='])} {pick([0, 1, 2])}",
            "not": lambda: f"not {pick([*self.flags, f'has({self.items[0]})'])}",
        }


class TinyAreaGame(TinyGame):
    """Its last room is a generated area."""

    KEPT = 0.75
    ITEMS = ((2, 2, 3, 3, 4), (1, 2, 2), (1,))
    SIZES = ((1, 2), (2, 1), (3, 1), (1, 3), (2, 2), (2, 2), (4, 1), (1, 4), (5, 1), (3, 2), (3, 2))

    def __init__(self, seed):
        super().__init__(seed)
        self.items = ["key", "rope", "gem", "lens"][
            : self.dice.choice(self.ITEMS[len(self.heroes) - 1])
        ]

    def how_many_rooms(self):
        return self.dice.randint(2, 2 + (len(self.heroes) == 1))

    def scene(self):
        scene, pick, id = super().scene(), self.dice.choice, self.rooms[-1]
        area = {
            "size": pick(self.SIZES[: 13 - 2 * len(self.heroes)]),
            "entrance": "porch",
            "goal": "vault",
        }
        area |= {"danger": pick([0, 0, 0.5]), "placed": [], "hidden": []}
        area |= self.maybe(0.15, locked=self.script, unlocked=self.script, lock=self.reaction)
        for item, body in scene["items"].items():
            role = pick(["key", "prize", "placed", "hidden", "hidden", "hidden", None])
            if body.get("room") == id and "hidden" in body:
                role = role or "hidden"
            if role in ("placed", "hidden"):
                area[role].append(item)
            elif role is None or area.setdefault(role, item) != item:
                if body.get("room") == id:
                    body.pop("hidden", None)
                continue
            scene["items"][item] = {k: v for k, v in body.items() if k not in ("room", "hidden")}
        templates = {
            "porch": scene["rooms"].pop(id) | self.maybe(0.15, enter=self.script),
            "vault": {"things": {"altar": self.reaction()}} | self.maybe(0.2, enter=self.script),
            "bare": {"things": {"moss": self.reaction() if self.odds(0.03) else {}}},
            "damp": {},
            "store": {"things": {"barrel": {"hiding_place": True}}},
        }
        if self.odds(0.35):
            nook = self.maybe(0.2, when=self.condition, search=self.script)
            templates["porch"]["things"]["urn"] = {"hiding_place": True} | nook
        if self.odds(0.2):
            templates["vault"]["flags"] = ["pushed"]
            once = {
                "if": "pushed",
                "then": self.script(),
                "else": [*self.script(), {"set": "pushed"}],
            }
            templates["vault"]["things"]["button"] = {"push": [once]}
        area["templates"] = self.dice.sample(["bare", "damp", "store"], self.dice.randint(1, 3))
        if self.odds(0.6):
            wanted = {f"use {pick(self.items)}": [{"end": "done"}]}
            for room in (*scene["rooms"].values(), templates["porch"]):
                room["things"] |= {"gong": wanted} if "gong" in room["things"] else {}
        return scene | {"areas": {id: area}, "templates": templates}


class HandsOn(TinyGame):
    """Adds the steps and reactions that are spelt out in others."""

    def __init__(self, seed):
        super().__init__(seed)
        self.features += self.dice.sample(["put", "pour", "swap", "cycle", "press"], 2)
        self.questions.append("rival")

    def scene(self):
        pressing, self.features = self.features, [each for each in self.features if each != "press"]
        code = {"order": self.dice.choices("ab", k=2), "right": self.script()}
        code |= self.maybe(0.3, wrong=self.script)
        self.features = pressing
        scene = super().scene()
        scene["items"][self.items[0]]["tags"] = ["shiny"]
        scene["dialogues"]["chat"]["loop"] = self.odds(0.3)
        scene["dialogues"]["chat"]["choices"]["a"]["leave"] = self.odds(0.7)
        return scene | {"counters": {"coins": 2, "purse": 2}, "codes": {"safe": code}}

    def reaction(self):
        key = self.dice.choice(["use shiny", "use anything", "give anything"])
        return super().reaction() | ({key: self.script()} if self.odds(0.2) else {})

    def rare_steps(self):
        pick, pair = self.dice.choice, lambda: self.dice.sample(["coins", "purse"], 2)
        return super().rare_steps() | {
            "put": lambda _: {"put": {pair()[0]: pick([0, 1, 2, 3])}},
            "pour": lambda _: {"pour": dict(zip(("from", "to"), pair(), strict=True))},
            "swap": lambda _: {"swap": pair()},
            "cycle": lambda script: {
                "cycle": [pick([script(), "Hm."]) for _ in range(pick([2, 3]))]
            },
            "press": lambda _: {"press": {"safe": pick("ab")}},
        }

    def rare_conditions(self):
        sign = self.dice.choice(["<", "<=", "==", "!=", ">"])
        return super().rare_conditions() | {"rival": lambda: f"coins {sign} purse"}


class HandsOnArea(HandsOn, TinyAreaGame):
    pass


class CloseUps(HandsOn):
    """Adds close-ups, dials, tools, pieces, timers and a monster's wants."""

    def __init__(self, seed):
        super().__init__(seed)
        self.features = [*self.features[1:4], "view", self.dice.choice(["view", "fight"])]

    def scene(self):
        scene, pick = super().scene(), self.dice.choice
        panel = {"lid": self.reaction(), "cog": self.maybe(0.3, when=self.condition)}
        if self.odds(0.4):
            panel["lid"] |= {"use cog": self.script()}
        if self.odds(0.3):
            panel["lid"]["swaps"], panel["cog"]["swaps"] = "coins", "purse"
        elif self.odds(0.5):
            panel["cog"] |= {"sets": pick(["coins", "purse"])} | self.maybe(
                0.5, changed=self.script
            )
        panel |= self.maybe(0.2, hatch=lambda: self.door(self.room(), lock_odds=0.3))
        room = pick(list(scene["rooms"].values()))
        room["things"]["window"] = {
            "push": [pick([{"view": "panel"}, self.guarded([{"view": "panel"}])])]
        }
        scene["rooms"]["panel"] = {"things": panel} | self.maybe(
            0.15, enter=self.script, changed=self.script
        )
        scene["rooms"]["poster"] = {"look": "Nothing much."}
        item = scene["items"][pick(self.items)]
        if "room" in item and "hidden" not in item and self.odds(0.3):
            item["room"] = pick(["panel", "poster"])
        scene["counters"]["purse"] = {"highest": 2, "start": pick([0, 1, 2])}
        scene["timers"] = {id: self.timer() for id in ("egg", "fuse")[: pick([0, 0, 1, 1, 2])]}
        for key in (f"give {pick(self.items)}", f"use {pick(self.items)}", "talk"):
            scene["monsters"]["rat"] |= self.maybe(0.35, **{key: self.parley})
        return scene

    def timer(self):
        return {"when": self.condition(), "seconds": self.dice.randint(1, 9), "do": self.script()}

    def parley(self):
        settle = {"settle": self.dice.choice(["befriended", "befriended", "won", "fled"])}
        parts = [[settle], [self.guarded([settle])], self.script(1), ["Hm."]]
        return [step for part in self.dice.sample(parts, self.dice.randint(1, 2)) for step in part]

    def rare_steps(self):
        views = ["panel", "panel", "poster", "none", *self.rooms[:1]]
        return super().rare_steps() | {"view": lambda _: {"view": self.dice.choice(views)}}


class CloseUpsArea(CloseUps, TinyAreaGame):
    pass


def tiny_game(seed):
    kinds = (TinyGame, TinyAreaGame, HandsOn, CloseUpsArea)
    kinds += (CloseUps, HandsOnArea, CloseUps, TinyAreaGame)
    scene = kinds[seed % len(kinds)](seed).scene()
    return json.dumps(scene, indent=1).replace('"heroes":', "heroes:")
