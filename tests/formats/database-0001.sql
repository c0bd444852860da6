BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE entries (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	"key" TEXT, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, version)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('o3m7yknypypmdzjf',2,NULL,'[{"type":"join","name":"Ann","at":1798176699.69,"rules":1}]');
INSERT INTO "entries" VALUES('o3m7yknypypmdzjf',3,NULL,'[{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798176699.704,"rules":1}]');
INSERT INTO "entries" VALUES('o3m7yknypypmdzjf',4,NULL,'[{"type":"labyrinth","name":"Ann","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n| a                   c |       |\n+   +---+---+---+   +---+   +   +\n|               |       |   |   |\n+   +---+---+   +---+   +   +   +\n|       | o |     *         |   |\n+---+   +   +---+   +---+   +   +\n| c         |tr |       | b |   |\n+---+   +---+---+   +   +---+   +\n|         m         |         x |\n+   +---+   +   +---+   +   +   +\n|       |   |       |   | ~     |\n+---+   +   +---+   +   +   +   +\n|       |   | b         | ^   < |\n+   +---+   +   +---+---+---+   +\n|     c |     p               ^ |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"b1c24a2c0237a1784e4bbda567bac93a","uploaded":false,"commitment":"aa8786465137d147b0611e2f240359f64ea72d6652b406534318c8e01d502740"},"at":1798176699.723,"rules":1}]');
INSERT INTO "entries" VALUES('o3m7yknypypmdzjf',5,NULL,'[{"type":"labyrinth","name":"\u0411\u043e\u0440\u044f","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n|                               |\n+   +---+---+---+   +   +---+   +\n|       | c         |       |   |\n+   +   +---+   +---+---+   +   +\n|   |                       |   |\n+   +---+   +---+   +---+---+   +\n|   | v   <   <   p         |   |\n+   +   +---+---+   +---+   +   +\n|     ~               c |   |   |\n+   +   +   +   +---+---+   +   +\n| c | m | b |   | b |     a |   |\n+---+   +---+   +   +   +---+   +\n|       |       | * |           |\n+   +---+   +---+   +---+---+   +\n|     x                 |tr | o |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"1c74c0b4146a5f3ed9fcf0c60b102b63","uploaded":false,"commitment":"74a3325c074e544a792af886b5bca1ac65383dcaf447122e4ed128cb63b4bdb6"},"at":1798176699.745,"rules":1}]');
INSERT INTO "entries" VALUES('o3m7yknypypmdzjf',6,'54884e88c9fcc95ab9b176dacaf8e7bf','[{"type":"order","name":"Ann","order":{"steps":[{"move":"N"}]},"text":"north","at":1798176699.756,"rules":1}]');
INSERT INTO "entries" VALUES('o3m7yknypypmdzjf',7,'c1278526308ca2539cb5fc75b5290ae2','[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"move":"N"}]},"text":"north","at":1798176699.769,"rules":1}]');
INSERT INTO "entries" VALUES('o3m7yknypypmdzjf',8,'f7791da883476dfaa50e9199015c677f','[{"type":"order","name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true},"text":"+ 2 south","at":1798176699.78,"rules":1}]');
INSERT INTO "entries" VALUES('o3m7yknypypmdzjf',9,NULL,'[{"type":"announce","text":"\u041f\u0440\u0438\u0432\u0435\u0442!","at":1798176699.791,"rules":1}]');
INSERT INTO "entries" VALUES('wegwulmuizbfme3j',2,NULL,'[{"type":"join","name":"Ann","at":1798176699.455,"rules":1}]');
INSERT INTO "entries" VALUES('wegwulmuizbfme3j',3,NULL,'[{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798176699.498,"rules":1}]');
INSERT INTO "entries" VALUES('wegwulmuizbfme3j',4,'e22c120597d84ac63f43621c631f6983','[{"type":"order","name":"Ann","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}},"text":"no stop on death, (shoot n, e, s, w, n) x3","at":1798176699.525,"rules":1}]');
INSERT INTO "entries" VALUES('wegwulmuizbfme3j',5,'20a1108590d6caff831e0731f3cccdca','[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}},"text":"no stop on death, (shoot n, e, s, w, n) x3","at":1798176699.577,"rules":1}]');
INSERT INTO "entries" VALUES('wegwulmuizbfme3j',6,'2139c09e39ed77f8b4f0dc0c15f28f0a','[{"type":"order","name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true},"text":"+ 2 south","at":1798176699.615,"rules":1}]');
INSERT INTO "entries" VALUES('wegwulmuizbfme3j',7,NULL,'[{"type":"announce","text":"\u041f\u0440\u0438\u0432\u0435\u0442!","at":1798176699.635,"rules":1}]');
CREATE TABLE games (
	id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	due_at DOUBLE, 
	is_over BOOLEAN NOT NULL, 
	listing TEXT, 
	PRIMARY KEY (id)
)
 WITHOUT ROWID

;
INSERT INTO "games" VALUES('o3m7yknypypmdzjf',9,1798176699.791,1798781499.769,0,NULL);
INSERT INTO "games" VALUES('wegwulmuizbfme3j',7,1798176699.635,1798263099.615,0,NULL);
CREATE TABLE notebooks (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "notebooks" VALUES('wegwulmuizbfme3j',0,1,'{"merges":[],"same":[],"lines":[],"marks":[{"scrap":0,"x":1,"y":0,"icon":null,"note":"\u0442\u0443\u0442 \u043a\u0442\u043e-\u0442\u043e \u0445\u043e\u0434\u0438\u0442"}],"format":1,"paper":false}');
INSERT INTO "notebooks" VALUES('o3m7yknypypmdzjf',0,1,'{"merges":[],"same":[],"lines":[],"marks":[{"scrap":0,"x":1,"y":0,"icon":null,"note":"\u0442\u0443\u0442 \u043a\u0442\u043e-\u0442\u043e \u0445\u043e\u0434\u0438\u0442"}],"format":1,"paper":false}');
CREATE TABLE notices (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "notices" VALUES('o3m7yknypypmdzjf',1,2,'{"type":"joined","seq":1,"at":1798176699.69,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('o3m7yknypypmdzjf',2,3,'{"type":"joined","seq":2,"at":1798176699.704,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('o3m7yknypypmdzjf',3,4,'{"type":"locked","seq":3,"at":1798176699.723,"name":"Ann","commitment":"aa8786465137d147b0611e2f240359f64ea72d6652b406534318c8e01d502740"}');
INSERT INTO "notices" VALUES('o3m7yknypypmdzjf',4,5,'{"type":"locked","seq":4,"at":1798176699.745,"name":"\u0411\u043e\u0440\u044f","commitment":"74a3325c074e544a792af886b5bca1ac65383dcaf447122e4ed128cb63b4bdb6"}');
INSERT INTO "notices" VALUES('o3m7yknypypmdzjf',5,5,'{"type":"started","seq":5,"at":1798176699.745}');
INSERT INTO "notices" VALUES('o3m7yknypypmdzjf',6,9,'{"type":"announcement","seq":6,"at":1798176699.791,"text":"\u041f\u0440\u0438\u0432\u0435\u0442!"}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',1,2,'{"type":"joined","seq":1,"at":1798176699.455,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',2,3,'{"type":"joined","seq":2,"at":1798176699.498,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',3,4,'{"type":"order","seq":3,"at":1798176699.525,"name":"Ann","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}}}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',4,5,'{"type":"order","seq":4,"at":1798176699.577,"name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}}}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',5,5,'{"type":"started","seq":5,"at":1798176699.577}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',6,5,'{"type":"reports","seq":6,"at":1798176699.577,"name":"Ann","reports":[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"died"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":9,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',7,5,'{"type":"reports","seq":7,"at":1798176699.577,"name":"\u0411\u043e\u0440\u044f","reports":[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"}]},{"round":5,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":9,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',8,6,'{"type":"order","seq":8,"at":1798176699.615,"name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true}}');
INSERT INTO "notices" VALUES('wegwulmuizbfme3j',9,7,'{"type":"announcement","seq":9,"at":1798176699.635,"text":"\u041f\u0440\u0438\u0432\u0435\u0442!"}');
CREATE TABLE parts (
	game_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, "key")
);
INSERT INTO "parts" VALUES('wegwulmuizbfme3j','cow','{}');
INSERT INTO "parts" VALUES('wegwulmuizbfme3j','table','{"over":false,"paused":false,"notices":9,"seats":[{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":12,"moved_seq":10,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798176699.455},{"number":1,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":12,"moved_seq":4,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798176699.498}],"clock":{"pace":{"start_players":2,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"started":true,"deadline_at":1798263099.615,"burst_left":0},"game":{"round":12,"over":false,"winner":null,"players":{"Ann":{"at":"C5","compass":"NW","arrows":0,"axe":false,"ring":null},"\u0411\u043e\u0440\u044f":{"at":"H2","compass":"SW","arrows":0,"axe":false,"ring":null}},"beasts":[{"kind":"bear","at":"I1","compass":"NE","ring":null},{"kind":"nazgul","at":"M9","heading":"E"},{"kind":"gollum","at":"F3"},{"kind":"cow","at":"B7"}],"floor":{"A2":{"arrows":1,"axes":0,"rings":[]},"J2":{"arrows":3,"axes":0,"rings":[]},"E3":{"arrows":1,"axes":0,"rings":[]},"K3":{"arrows":1,"axes":0,"rings":[]},"F4":{"arrows":0,"axes":1,"rings":[]},"J4":{"arrows":0,"axes":0,"rings":["false"]},"M4":{"arrows":1,"axes":0,"rings":[]},"A6":{"arrows":2,"axes":0,"rings":[]},"H6":{"arrows":1,"axes":0,"rings":[]},"J6":{"arrows":1,"axes":0,"rings":[]},"L6":{"arrows":0,"axes":0,"rings":["false"]},"C7":{"arrows":1,"axes":0,"rings":[]},"H7":{"arrows":1,"axes":0,"rings":[]},"C9":{"arrows":0,"axes":0,"rings":["true"]},"E9":{"arrows":1,"axes":0,"rings":[]},"G9":{"arrows":2,"axes":0,"rings":[]},"H9":{"arrows":1,"axes":0,"rings":[]},"L10":{"arrows":0,"axes":1,"rings":[]}},"options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"draws":33,"cow_cursor":0,"seats":[{"name":"Ann","cursor":0,"stops":[]},{"name":"\u0411\u043e\u0440\u044f","cursor":12,"stops":[]}]}}');
INSERT INTO "parts" VALUES('wegwulmuizbfme3j','setup','{"game":"ring","mode":"group","labyrinth":{"map":"format = 1\ngame = \"ring\"\nsurface = \"klein\"\ngrid = ''''''\n+   +---+   +---+---+---+---+   +   +---+   +   +---+   +\n|                                   |       |   | # |\n+   +---+---+---+   +---+---+   +   +   +   +   +---+---+\n                        |       |       |       | # | # |\n+---+---+   +---+   +   +   +---+   +   +---+   +---+---+\n|           | # |   |       |   |                   | # |\n+   +   +---+---+   +   +---+   +   +   +---+   +---+---+\n|   |   | # | # |   |           |   |       |\n+   +   +---+---+   +   +---+   +   +   +---+   +   +   +\n        |   | # |           |       |               |\n+---+   +   +---+   +---+   +   +---+   +   +   +---+   +\n                    |   |         v |   |   |   |\n+---+---+   +   +   +   +   +   +---+   +   +   +   +---+\n                |   |       |           |   |       | # |\n+   +   +   +---+   +   +   +---+   +   +   +   +---+---+\n|   |   |   |           |       |   |       |   | # | # |\n+   +   +---+   +   +   +   +   +   +   +   +---+---+---+\n|   |       |   |       |   |       |         o\n+   +---+   +   +   +---+   +---+   +   +   +   +---+   +\n                |               |     v         | # |   |\n+   +---+   +---+---+---+---+   +   +---+   +   +---+   +\n''''''\nthings = [\n  { at = \"A2\", arrows = 1 },\n  { at = \"J2\", arrows = 3 },\n  { at = \"F4\", axes = 1 },\n  { at = \"J4\", rings = [\"false\"] },\n  { at = \"M4\", arrows = 1 },\n  { at = \"A6\", arrows = 2 },\n  { at = \"J6\", arrows = 1 },\n  { at = \"L6\", rings = [\"false\"] },\n  { at = \"C9\", rings = [\"true\"] },\n  { at = \"G9\", arrows = 2 },\n  { at = \"L10\", axes = 1 },\n]\nbeasts = [\n  { at = \"I1\", kind = \"bear\", compass = \"NE\" },\n  { at = \"A8\", kind = \"nazgul\", heading = \"S\" },\n  { at = \"M7\", kind = \"gollum\" },\n  { at = \"C7\", kind = \"cow\" },\n]\n","options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"seed":"8a3229a21e044941697aec428a61b602","uploaded":true,"commitment":"04c06561edc8d7ac2b72e45a4d20f28a92f3262dbf6dfb60f834e9a9280031de"},"organiser":"referee","created_at":1798176699.129,"title":"","preset":null,"public":false,"open_log":true,"paper":false,"autopilot":false,"max_seats":100,"closes_at":null,"pace":{"start_players":2,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('wegwulmuizbfme3j','origin','{"request":null}');
INSERT INTO "parts" VALUES('o3m7yknypypmdzjf','table','{"over":false,"paused":false,"notices":6,"rematch":null}');
INSERT INTO "parts" VALUES('o3m7yknypypmdzjf','setup','{"game":"treasure","mode":"duel","labyrinth":null,"organiser":"referee","created_at":1798176699.156,"title":"","preset":"kids","public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":2,"closes_at":null,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"kids","largest":[8,8],"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('o3m7yknypypmdzjf','origin','{"request":null}');
INSERT INTO "parts" VALUES('wegwulmuizbfme3j','program:0','{"steps":[{"move":"S"},{"move":"S"}]}');
INSERT INTO "parts" VALUES('wegwulmuizbfme3j','program:1','{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}]}');
INSERT INTO "parts" VALUES('o3m7yknypypmdzjf','seat:0','{"seat":{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":3,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1798176699.78},"run":{"cell":57,"lives":5,"full_lives":5,"monsters_bite":"always","moves":0,"treasures":0,"round":2,"outcome":null,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('o3m7yknypypmdzjf','seat:1','{"seat":{"number":1,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":2,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1798176699.769},"run":{"cell":31,"lives":5,"full_lives":5,"monsters_bite":"always","moves":1,"treasures":0,"round":1,"outcome":null,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('o3m7yknypypmdzjf','labyrinth:0','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n| a                   c |       |\n+   +---+---+---+   +---+   +   +\n|               |       |   |   |\n+   +---+---+   +---+   +   +   +\n|       | o |     *         |   |\n+---+   +   +---+   +---+   +   +\n| c         |tr |       | b |   |\n+---+   +---+---+   +   +---+   +\n|         m         |         x |\n+   +---+   +   +---+   +   +   +\n|       |   |       |   | ~     |\n+---+   +   +---+   +   +   +   +\n|       |   | b         | ^   < |\n+   +---+   +   +---+---+---+   +\n|     c |     p               ^ |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"b1c24a2c0237a1784e4bbda567bac93a","uploaded":false,"commitment":"aa8786465137d147b0611e2f240359f64ea72d6652b406534318c8e01d502740"}');
INSERT INTO "parts" VALUES('o3m7yknypypmdzjf','labyrinth:1','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n|                               |\n+   +---+---+---+   +   +---+   +\n|       | c         |       |   |\n+   +   +---+   +---+---+   +   +\n|   |                       |   |\n+   +---+   +---+   +---+---+   +\n|   | v   <   <   p         |   |\n+   +   +---+---+   +---+   +   +\n|     ~               c |   |   |\n+   +   +   +   +---+---+   +   +\n| c | m | b |   | b |     a |   |\n+---+   +---+   +   +   +---+   +\n|       |       | * |           |\n+   +---+   +---+   +---+---+   +\n|     x                 |tr | o |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"1c74c0b4146a5f3ed9fcf0c60b102b63","uploaded":false,"commitment":"74a3325c074e544a792af886b5bca1ac65383dcaf447122e4ed128cb63b4bdb6"}');
CREATE TABLE reports (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	last_seq INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	deaths TEXT, 
	PRIMARY KEY (game_id, seat, last_seq)
)
 WITHOUT ROWID

;
INSERT INTO "reports" VALUES('o3m7yknypypmdzjf',0,1,5,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('o3m7yknypypmdzjf',0,2,6,'[{"round":1,"step":{"move":"N"},"events":[{"type":"refused","why":"wall"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('o3m7yknypypmdzjf',0,3,8,'[{"round":2,"step":{"move":"S"},"events":[{"type":"refused","why":"wall"},{"type":"stopped","on":"refused"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('o3m7yknypypmdzjf',1,1,5,'[{"round":0,"step":null,"events":[{"type":"here","walls":"E","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('o3m7yknypypmdzjf',1,2,7,'[{"round":1,"step":{"move":"N"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"EW","lives":5,"bombs":3,"ladders":1,"moves":1}]}]',NULL);
INSERT INTO "reports" VALUES('wegwulmuizbfme3j',0,12,5,'[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"died"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":9,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]','{"5":{"name":"Ann","at":"A3","cause":"caught","by":"gollum","by_name":null},"10":{"name":"Ann","at":"J9","cause":"walked_into","by":"nazgul","by_name":null}}');
INSERT INTO "reports" VALUES('wegwulmuizbfme3j',1,12,5,'[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"}]},{"round":5,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":9,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]','{"4":{"name":"\u0411\u043e\u0440\u044f","at":"A5","cause":"walked_into","by":"gollum","by_name":null}}');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','5cc7a9a147f4f56aa9043861cea2fe923a9a16a9d3fa09cbfee55a018635c0fa');
CREATE TABLE tokens (
	game_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (game_id, hash)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('o3m7yknypypmdzjf','4740ae6347b0172c01254ff55bae5aff',-1);
INSERT INTO "tokens" VALUES('o3m7yknypypmdzjf','7692c3ad3540bb803c020b3aee66cd88',1);
INSERT INTO "tokens" VALUES('o3m7yknypypmdzjf','f9194e73f9e9459e3450ea10a179cdf7',0);
INSERT INTO "tokens" VALUES('wegwulmuizbfme3j','4740ae6347b0172c01254ff55bae5aff',-1);
INSERT INTO "tokens" VALUES('wegwulmuizbfme3j','7692c3ad3540bb803c020b3aee66cd88',1);
INSERT INTO "tokens" VALUES('wegwulmuizbfme3j','f9194e73f9e9459e3450ea10a179cdf7',0);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_listed ON games (updated_at) WHERE listing IS NOT NULL;
CREATE UNIQUE INDEX entries_key ON entries (game_id, "key");
COMMIT;
