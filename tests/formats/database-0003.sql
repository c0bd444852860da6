BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE entries (game_id TEXT NOT NULL, version INTEGER NOT NULL, "key" TEXT, body TEXT NOT NULL, PRIMARY KEY (game_id, version));
INSERT INTO "entries" VALUES('2gjznkuep3yyhbbt',2,NULL,'[{"type":"join","name":"Ann","at":1798275738.812,"rules":2}]');
INSERT INTO "entries" VALUES('2gjznkuep3yyhbbt',3,NULL,'[{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798275738.834,"rules":2}]');
INSERT INTO "entries" VALUES('2gjznkuep3yyhbbt',4,'6b14850ce6c007ab8b00444985862209','[{"type":"order","name":"Ann","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}},"text":"no stop on death, (shoot n, e, s, w, n) x3","at":1798275738.853,"rules":2}]');
INSERT INTO "entries" VALUES('2gjznkuep3yyhbbt',5,'7a1780ec4a310a14c72d336c6b4f00a7','[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}},"text":"no stop on death, (shoot n, e, s, w, n) x3","at":1798275738.906,"rules":2}]');
INSERT INTO "entries" VALUES('2gjznkuep3yyhbbt',6,'90885d5fa4ac8dd62ef632a0a6f321b4','[{"type":"order","name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true},"text":"+ 2 south","at":1798275738.924,"rules":2}]');
INSERT INTO "entries" VALUES('2gjznkuep3yyhbbt',7,NULL,'[{"type":"announce","text":"\u041f\u0440\u0438\u0432\u0435\u0442!","at":1798275738.942,"rules":2}]');
INSERT INTO "entries" VALUES('rzqerkmvlcannfll',2,NULL,'[{"type":"join","name":"Ann","at":1798275738.976,"rules":2}]');
INSERT INTO "entries" VALUES('rzqerkmvlcannfll',3,NULL,'[{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798275738.988,"rules":2}]');
INSERT INTO "entries" VALUES('rzqerkmvlcannfll',4,NULL,'[{"type":"labyrinth","name":"Ann","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n|             p           a     |\n+   +   +   +   +---+   +   +   +\n|   |   |   | c |       |   |   |\n+   +   +   +---+   +   +   +   +\n|   | b |           |   |   | o |\n+   +---+---+---+   +   +   +---+\n|       |tr | b     |   |       |\n+   +   +---+---+   +   +---+   +\n|   |     ~         |   | c | * |\n+   +---+   +   +   +   +   +   +\n|       | ^   <   < |           |\n+---+   +---+---+---+---+   +   +\n| c |       |               | m |\n+   +---+   +   +   +---+---+   +\n|               | x             |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"f93307eeb55eaea59ba939b376015fa7","uploaded":false,"commitment":"673760a11f07a739ff867116e0633b6b13021d52566fb35f2df7ce55fc6e0f03"},"at":1798275739.013,"rules":2}]');
INSERT INTO "entries" VALUES('rzqerkmvlcannfll',5,NULL,'[{"type":"labyrinth","name":"\u0411\u043e\u0440\u044f","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n| x       b |                   |\n+   +   +---+   +   +---+---+   +\n|   |         p |   |tr |       |\n+---+---+   +   +   +---+   +---+\n|     a     | c |               |\n+   +---+   +---+   +---+   +   +\n|       |   |           | c |   |\n+---+   +   +   +---+   +---+   +\n| c     |       |     m         |\n+---+   +   +---+   +   +---+---+\n|       | *   v |   |         o |\n+   +   +   +   +---+   +---+---+\n|   |       | >   >   ~     | b |\n+   +---+---+   +---+   +   +   +\n|                       |       |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"f5054828224a1c76f0cb41297e3a45a1","uploaded":false,"commitment":"aa456da7ee42ff361a1e6486e55ce13267e837808df996ca16f534ea5e6cc852"},"at":1798275739.036,"rules":2}]');
INSERT INTO "entries" VALUES('rzqerkmvlcannfll',6,'e971bd08cd36f5864916be6f4094b88e','[{"type":"order","name":"Ann","order":{"steps":[{"move":"N"}]},"text":"north","at":1798275739.05,"rules":2}]');
INSERT INTO "entries" VALUES('rzqerkmvlcannfll',7,'77fcf900e1149412177240b1b570c3d2','[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"move":"N"}]},"text":"north","at":1798275739.06,"rules":2}]');
INSERT INTO "entries" VALUES('rzqerkmvlcannfll',8,'582183c33b51774d050502e0e049ac48','[{"type":"order","name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true},"text":"+ 2 south","at":1798275739.072,"rules":2}]');
INSERT INTO "entries" VALUES('rzqerkmvlcannfll',9,NULL,'[{"type":"announce","text":"\u041f\u0440\u0438\u0432\u0435\u0442!","at":1798275739.084,"rules":2}]');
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
INSERT INTO "games" VALUES('2gjznkuep3yyhbbt',7,1798275738.942,1798362138.924,0,NULL);
INSERT INTO "games" VALUES('rzqerkmvlcannfll',9,1798275739.084,1798880539.06,0,NULL);
CREATE TABLE notebooks (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "notebooks" VALUES('2gjznkuep3yyhbbt',0,1,'{"merges":[],"same":[],"lines":[],"marks":[{"scrap":0,"x":1,"y":0,"icon":null,"note":"\u0442\u0443\u0442 \u043a\u0442\u043e-\u0442\u043e \u0445\u043e\u0434\u0438\u0442"}],"format":1,"paper":false}');
INSERT INTO "notebooks" VALUES('rzqerkmvlcannfll',0,1,'{"merges":[],"same":[],"lines":[],"marks":[{"scrap":0,"x":1,"y":0,"icon":null,"note":"\u0442\u0443\u0442 \u043a\u0442\u043e-\u0442\u043e \u0445\u043e\u0434\u0438\u0442"}],"format":1,"paper":false}');
CREATE TABLE notices (game_id TEXT NOT NULL, seq INTEGER NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game_id, seq));
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',1,2,'{"type":"joined","seq":1,"at":1798275738.812,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',2,3,'{"type":"joined","seq":2,"at":1798275738.834,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',3,4,'{"type":"order","seq":3,"at":1798275738.853,"name":"Ann","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}}}');
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',4,5,'{"type":"order","seq":4,"at":1798275738.906,"name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}}}');
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',5,5,'{"type":"started","seq":5,"at":1798275738.906}');
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',6,5,'{"type":"reports","seq":6,"at":1798275738.906,"name":"Ann","reports":[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":9,"step":{"shoot":"N","move":"E"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"died"}]}]}');
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',7,5,'{"type":"reports","seq":7,"at":1798275738.906,"name":"\u0411\u043e\u0440\u044f","reports":[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":6,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"found","arrows":2,"axes":0,"rings":0}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":6,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":9,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]}]}');
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',8,6,'{"type":"order","seq":8,"at":1798275738.924,"name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true}}');
INSERT INTO "notices" VALUES('2gjznkuep3yyhbbt',9,7,'{"type":"announcement","seq":9,"at":1798275738.942,"text":"\u041f\u0440\u0438\u0432\u0435\u0442!"}');
INSERT INTO "notices" VALUES('rzqerkmvlcannfll',1,2,'{"type":"joined","seq":1,"at":1798275738.976,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('rzqerkmvlcannfll',2,3,'{"type":"joined","seq":2,"at":1798275738.988,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('rzqerkmvlcannfll',3,4,'{"type":"locked","seq":3,"at":1798275739.013,"name":"Ann","commitment":"673760a11f07a739ff867116e0633b6b13021d52566fb35f2df7ce55fc6e0f03"}');
INSERT INTO "notices" VALUES('rzqerkmvlcannfll',4,5,'{"type":"locked","seq":4,"at":1798275739.036,"name":"\u0411\u043e\u0440\u044f","commitment":"aa456da7ee42ff361a1e6486e55ce13267e837808df996ca16f534ea5e6cc852"}');
INSERT INTO "notices" VALUES('rzqerkmvlcannfll',5,5,'{"type":"started","seq":5,"at":1798275739.036}');
INSERT INTO "notices" VALUES('rzqerkmvlcannfll',6,9,'{"type":"announcement","seq":6,"at":1798275739.084,"text":"\u041f\u0440\u0438\u0432\u0435\u0442!"}');
CREATE TABLE parts (
	game_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, "key")
);
INSERT INTO "parts" VALUES('2gjznkuep3yyhbbt','cow','{}');
INSERT INTO "parts" VALUES('2gjznkuep3yyhbbt','table','{"over":false,"paused":false,"notices":9,"paused_at":null,"seats":[{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":12,"moved_seq":12,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798275738.812,"reason":null,"on_board":true,"last_move":{"lost":true}},{"number":1,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":12,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798275738.834,"reason":null,"on_board":true,"last_move":{"step":{"move":"N"},"bumped":false}}],"clock":{"pace":{"start_players":2,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"opened_at":1798275738.411,"started":true,"deadlines":{"ends":[[0,1798362138.924],[1,1798362138.924]],"stopped_at":null},"burst_left":0,"late":[],"forced_left":0},"game":{"round":12,"over":false,"winner":null,"players":{"Ann":{"at":"K8","compass":"WN","arrows":0,"axe":false,"ring":null},"\u0411\u043e\u0440\u044f":{"at":"G10","compass":"WS","arrows":4,"axe":false,"ring":null}},"beasts":[{"kind":"bear","at":"I1","compass":"NE","ring":null},{"kind":"nazgul","at":"D7","heading":"E"},{"kind":"gollum","at":"F7"},{"kind":"cow","at":"C3"}],"floor":{"A2":{"arrows":1,"axes":0,"rings":[]},"J2":{"arrows":3,"axes":0,"rings":[]},"F4":{"arrows":0,"axes":1,"rings":[]},"J4":{"arrows":0,"axes":0,"rings":["false"]},"M4":{"arrows":1,"axes":0,"rings":[]},"I5":{"arrows":1,"axes":0,"rings":[]},"A6":{"arrows":2,"axes":0,"rings":[]},"E6":{"arrows":1,"axes":0,"rings":[]},"J6":{"arrows":1,"axes":0,"rings":[]},"L6":{"arrows":0,"axes":0,"rings":["false"]},"C9":{"arrows":0,"axes":0,"rings":["true"]},"L10":{"arrows":0,"axes":1,"rings":[]}},"options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"draws":24,"cow_cursor":0,"seats":[{"name":"Ann","cursor":0,"stops":[],"holding":["wall"]},{"name":"\u0411\u043e\u0440\u044f","cursor":12,"stops":[],"holding":["passed"]}]},"early_stops":{}}');
INSERT INTO "parts" VALUES('2gjznkuep3yyhbbt','setup','{"game":"ring","mode":"group","labyrinth":{"map":"format = 1\ngame = \"ring\"\nsurface = \"klein\"\ngrid = ''''''\n+   +---+   +---+---+---+---+   +   +---+   +   +---+   +\n|                                   |       |   | # |\n+   +---+---+---+   +---+---+   +   +   +   +   +---+---+\n                        |       |       |       | # | # |\n+---+---+   +---+   +   +   +---+   +   +---+   +---+---+\n|           | # |   |       |   |                   | # |\n+   +   +---+---+   +   +---+   +   +   +---+   +---+---+\n|   |   | # | # |   |           |   |       |\n+   +   +---+---+   +   +---+   +   +   +---+   +   +   +\n        |   | # |           |       |               |\n+---+   +   +---+   +---+   +   +---+   +   +   +---+   +\n                    |   |         v |   |   |   |\n+---+---+   +   +   +   +   +   +---+   +   +   +   +---+\n                |   |       |           |   |       | # |\n+   +   +   +---+   +   +   +---+   +   +   +   +---+---+\n|   |   |   |           |       |   |       |   | # | # |\n+   +   +---+   +   +   +   +   +   +   +   +---+---+---+\n|   |       |   |       |   |       |         o\n+   +---+   +   +   +---+   +---+   +   +   +   +---+   +\n                |               |     v         | # |   |\n+   +---+   +---+---+---+---+   +   +---+   +   +---+   +\n''''''\nthings = [\n  { at = \"A2\", arrows = 1 },\n  { at = \"J2\", arrows = 3 },\n  { at = \"F4\", axes = 1 },\n  { at = \"J4\", rings = [\"false\"] },\n  { at = \"M4\", arrows = 1 },\n  { at = \"A6\", arrows = 2 },\n  { at = \"J6\", arrows = 1 },\n  { at = \"L6\", rings = [\"false\"] },\n  { at = \"C9\", rings = [\"true\"] },\n  { at = \"G9\", arrows = 2 },\n  { at = \"L10\", axes = 1 },\n]\nbeasts = [\n  { at = \"I1\", kind = \"bear\", compass = \"NE\" },\n  { at = \"A8\", kind = \"nazgul\", heading = \"S\" },\n  { at = \"M7\", kind = \"gollum\" },\n  { at = \"C7\", kind = \"cow\" },\n]\n","options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"seed":"c845b7577a17837d9d393aa37999dca4","uploaded":true,"commitment":"69f815876a9a6237c4eab42182d88bf5e6635bdec0ac699cfb0ac05b03a7b3e0"},"organiser":"referee","created_at":1798275738.411,"title":"","preset":null,"public":false,"open_log":true,"paper":false,"autopilot":false,"max_seats":100,"closes_at":null,"pace":{"start_players":2,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800},"organiser_seat":null}');
INSERT INTO "parts" VALUES('2gjznkuep3yyhbbt','origin','{"request":null}');
INSERT INTO "parts" VALUES('rzqerkmvlcannfll','table','{"over":false,"paused":false,"notices":6,"paused_at":null,"rematch":null,"draw_by":1798880538.988}');
INSERT INTO "parts" VALUES('rzqerkmvlcannfll','setup','{"game":"treasure","mode":"duel","labyrinth":null,"organiser":"referee","created_at":1798275738.547,"title":"","preset":"kids","public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":2,"closes_at":null,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"kids","largest":[8,8],"extra_lives":[0,0],"run_deadline_s":604800},"organiser_seat":null}');
INSERT INTO "parts" VALUES('rzqerkmvlcannfll','origin','{"request":null}');
INSERT INTO "parts" VALUES('2gjznkuep3yyhbbt','program:0','{"steps":[{"move":"S"},{"move":"S"}]}');
INSERT INTO "parts" VALUES('2gjznkuep3yyhbbt','program:1','{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}]}');
INSERT INTO "parts" VALUES('rzqerkmvlcannfll','seat:0','{"seat":{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":4,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1798275739.072,"reason":null,"on_board":true,"last_move":{"step":{"move":"S"},"bumped":true}},"run":{"cell":8,"lives":5,"full_lives":5,"monsters_bite":"always","moves":1,"treasures":0,"round":3,"outcome":null,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[],"holding":["wall"]}}');
INSERT INTO "parts" VALUES('rzqerkmvlcannfll','seat:1','{"seat":{"number":1,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":2,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1798275739.06,"reason":null,"on_board":true,"last_move":{"step":{"move":"N"},"bumped":false}},"run":{"cell":52,"lives":5,"full_lives":5,"monsters_bite":"always","moves":1,"treasures":0,"round":1,"outcome":null,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[],"holding":["passed","fork"]}}');
INSERT INTO "parts" VALUES('rzqerkmvlcannfll','labyrinth:0','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n|             p           a     |\n+   +   +   +   +---+   +   +   +\n|   |   |   | c |       |   |   |\n+   +   +   +---+   +   +   +   +\n|   | b |           |   |   | o |\n+   +---+---+---+   +   +   +---+\n|       |tr | b     |   |       |\n+   +   +---+---+   +   +---+   +\n|   |     ~         |   | c | * |\n+   +---+   +   +   +   +   +   +\n|       | ^   <   < |           |\n+---+   +---+---+---+---+   +   +\n| c |       |               | m |\n+   +---+   +   +   +---+---+   +\n|               | x             |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"f93307eeb55eaea59ba939b376015fa7","uploaded":false,"commitment":"673760a11f07a739ff867116e0633b6b13021d52566fb35f2df7ce55fc6e0f03"}');
INSERT INTO "parts" VALUES('rzqerkmvlcannfll','labyrinth:1','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n| x       b |                   |\n+   +   +---+   +   +---+---+   +\n|   |         p |   |tr |       |\n+---+---+   +   +   +---+   +---+\n|     a     | c |               |\n+   +---+   +---+   +---+   +   +\n|       |   |           | c |   |\n+---+   +   +   +---+   +---+   +\n| c     |       |     m         |\n+---+   +   +---+   +   +---+---+\n|       | *   v |   |         o |\n+   +   +   +   +---+   +---+---+\n|   |       | >   >   ~     | b |\n+   +---+---+   +---+   +   +   +\n|                       |       |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"f5054828224a1c76f0cb41297e3a45a1","uploaded":false,"commitment":"aa456da7ee42ff361a1e6486e55ce13267e837808df996ca16f534ea5e6cc852"}');
CREATE TABLE reports (game_id TEXT NOT NULL, seat INTEGER NOT NULL, last_seq INTEGER NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, deaths TEXT, PRIMARY KEY (game_id, seat, last_seq));
INSERT INTO "reports" VALUES('2gjznkuep3yyhbbt',0,12,5,'[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":9,"step":{"shoot":"N","move":"E"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"died"}]}]','{"12":{"name":"Ann","at":"F7","cause":"caught","by":"gollum","by_name":null}}');
INSERT INTO "reports" VALUES('2gjznkuep3yyhbbt',1,12,5,'[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":6,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"found","arrows":2,"axes":0,"rings":0}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":6,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":9,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('rzqerkmvlcannfll',0,1,5,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('rzqerkmvlcannfll',1,1,5,'[{"round":0,"step":null,"events":[{"type":"here","walls":"SW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('rzqerkmvlcannfll',0,2,6,'[{"round":1,"step":{"move":"N"},"events":[{"type":"refused","why":"wall"},{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('rzqerkmvlcannfll',1,2,7,'[{"round":1,"step":{"move":"N"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"N","lives":5,"bombs":3,"ladders":1,"moves":1}]}]',NULL);
INSERT INTO "reports" VALUES('rzqerkmvlcannfll',0,4,8,'[{"round":2,"step":{"move":"S"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"ESW","lives":5,"bombs":3,"ladders":1,"moves":1}]},{"round":3,"step":{"move":"S"},"events":[{"type":"refused","why":"wall"},{"type":"here","walls":"ESW","lives":5,"bombs":3,"ladders":1,"moves":1}]}]',NULL);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','17f995dded616b355ad9afd904ec9ba5b6ff8eefd963fa0cc1092b095b54fd91');
INSERT INTO "settings" VALUES('uptime','{"alive_at": 1798275739.323, "outages": []}');
CREATE TABLE telegram_chats (
	chat_id BIGINT NOT NULL, 
	revision INTEGER NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	is_blocked BOOLEAN NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (chat_id)
);
CREATE TABLE telegram_follows (
	chat_id BIGINT NOT NULL, 
	game_id TEXT NOT NULL, 
	seat INTEGER, 
	version INTEGER NOT NULL, 
	wake_at DOUBLE, 
	body TEXT NOT NULL, 
	PRIMARY KEY (chat_id, game_id)
);
CREATE TABLE telegram_links (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	hash TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
CREATE TABLE telegram_outbox (
	chat_id BIGINT NOT NULL, 
	number BIGINT NOT NULL, 
	game_id TEXT, 
	after_seq INTEGER, 
	body TEXT NOT NULL, 
	PRIMARY KEY (chat_id, number)
);
CREATE TABLE telegram_updates (
	"key" TEXT NOT NULL, 
	at DOUBLE NOT NULL, 
	PRIMARY KEY ("key")
);
CREATE TABLE tokens (
	game_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (game_id, hash)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('2gjznkuep3yyhbbt','4740ae6347b0172c01254ff55bae5aff',-1);
INSERT INTO "tokens" VALUES('2gjznkuep3yyhbbt','7692c3ad3540bb803c020b3aee66cd88',1);
INSERT INTO "tokens" VALUES('2gjznkuep3yyhbbt','f9194e73f9e9459e3450ea10a179cdf7',0);
INSERT INTO "tokens" VALUES('rzqerkmvlcannfll','4740ae6347b0172c01254ff55bae5aff',-1);
INSERT INTO "tokens" VALUES('rzqerkmvlcannfll','7692c3ad3540bb803c020b3aee66cd88',1);
INSERT INTO "tokens" VALUES('rzqerkmvlcannfll','f9194e73f9e9459e3450ea10a179cdf7',0);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_listed ON games (updated_at) WHERE listing IS NOT NULL;
CREATE INDEX telegram_follows_game ON telegram_follows (game_id);
CREATE INDEX telegram_follows_wake ON telegram_follows (wake_at);
CREATE UNIQUE INDEX telegram_links_hash ON telegram_links (hash);
CREATE UNIQUE INDEX entries_key ON entries (game_id, "key");
COMMIT;
