BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entries (
	game_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	"key" TEXT, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, version)
)
 WITHOUT ROWID

;
INSERT INTO "entries" VALUES('qp7o6dogac6kwruy',2,NULL,'[{"type":"join","name":"Ann","at":1798182814.346,"rules":1}]');
INSERT INTO "entries" VALUES('qp7o6dogac6kwruy',3,NULL,'[{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798182814.352,"rules":1}]');
INSERT INTO "entries" VALUES('qp7o6dogac6kwruy',4,'9900eb71279ce57ec4107e6310cf7c9c','[{"type":"order","name":"Ann","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}},"text":"no stop on death, (shoot n, e, s, w, n) x3","at":1798182814.356,"rules":1}]');
INSERT INTO "entries" VALUES('qp7o6dogac6kwruy',5,'4f831975c555c541649138caade6c68e','[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}},"text":"no stop on death, (shoot n, e, s, w, n) x3","at":1798182814.368,"rules":1}]');
INSERT INTO "entries" VALUES('qp7o6dogac6kwruy',6,'20658d9d3bfde0349d32211e6425eb73','[{"type":"order","name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true},"text":"+ 2 south","at":1798182814.376,"rules":1}]');
INSERT INTO "entries" VALUES('qp7o6dogac6kwruy',7,NULL,'[{"type":"announce","text":"\u041f\u0440\u0438\u0432\u0435\u0442!","at":1798182814.381,"rules":1}]');
INSERT INTO "entries" VALUES('sxkwwl7fhtimmpks',2,NULL,'[{"type":"join","name":"Ann","at":1798182814.39,"rules":1}]');
INSERT INTO "entries" VALUES('sxkwwl7fhtimmpks',3,NULL,'[{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798182814.393,"rules":1}]');
INSERT INTO "entries" VALUES('sxkwwl7fhtimmpks',4,NULL,'[{"type":"labyrinth","name":"Ann","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n| x                             |\n+   +   +---+---+---+   +---+   +\n|   |     a             |       |\n+   +   +---+---+   +---+   +---+\n| b |     * |                   |\n+---+   +   +   +---+---+---+   +\n| c |   |     ~   < |           |\n+   +   +   +   +   +   +---+   +\n|   |   |   |     ^ | p   b |   |\n+   +   +   +   +   +   +---+   +\n|   |   | c |   | ^ |   |       |\n+   +   +---+   +   +---+   +   +\n|             m         |   |   |\n+---+---+---+---+---+   +   +   +\n|tr | o                     | c |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"2d5fe3b3deff24c62236c9451b1d5351","uploaded":false,"commitment":"96021aecc0b42c38b3e4fcbdf69f15808f60d8dc0a0c82e47eafdce81b71e0ee"},"at":1798182814.399,"rules":1}]');
INSERT INTO "entries" VALUES('sxkwwl7fhtimmpks',5,NULL,'[{"type":"labyrinth","name":"\u0411\u043e\u0440\u044f","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n| c |             b         | o |\n+   +   +---+   +---+   +   +   +\n|       | v     |     p |   |   |\n+   +---+   +---+   +---+   +   +\n|       | >   >   ~     |       |\n+   +   +   +---+---+   +---+---+\n|   |   |       |               |\n+   +   +---+   +   +---+---+   +\n|   |             * |       | a |\n+   +---+---+   +---+   +   +   +\n|   |     c |     m     |       |\n+   +   +   +   +   +   +---+   +\n| b     |       | c |   |       |\n+   +---+---+---+---+   +   +---+\n|                 x         |tr |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"380d0796840839f8d01ee11b209beac1","uploaded":false,"commitment":"301ff5e889e9e650680d7793a05c66a98017331168f2f588e88421b335a726d8"},"at":1798182814.404,"rules":1}]');
INSERT INTO "entries" VALUES('sxkwwl7fhtimmpks',6,'67d779899129d0f346008712028c3973','[{"type":"order","name":"Ann","order":{"steps":[{"move":"N"}]},"text":"north","at":1798182814.413,"rules":1}]');
INSERT INTO "entries" VALUES('sxkwwl7fhtimmpks',7,'582dd9c40d81882b93c36d5cac595deb','[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"move":"N"}]},"text":"north","at":1798182814.416,"rules":1}]');
INSERT INTO "entries" VALUES('sxkwwl7fhtimmpks',8,'0df0c60d7deb3401d5db3aef2bdd59ea','[{"type":"order","name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true},"text":"+ 2 south","at":1798182814.419,"rules":1}]');
INSERT INTO "entries" VALUES('sxkwwl7fhtimmpks',9,NULL,'[{"type":"announce","text":"\u041f\u0440\u0438\u0432\u0435\u0442!","at":1798182814.421,"rules":1}]');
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
INSERT INTO "games" VALUES('qp7o6dogac6kwruy',7,1798182814.381,1798269214.376,0,NULL);
INSERT INTO "games" VALUES('sxkwwl7fhtimmpks',9,1798182814.421,1798787614.416,0,NULL);
CREATE TABLE notebooks (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "notebooks" VALUES('qp7o6dogac6kwruy',0,1,'{"merges":[],"same":[],"lines":[],"marks":[{"scrap":0,"x":1,"y":0,"icon":null,"note":"\u0442\u0443\u0442 \u043a\u0442\u043e-\u0442\u043e \u0445\u043e\u0434\u0438\u0442"}],"format":1,"paper":false}');
INSERT INTO "notebooks" VALUES('sxkwwl7fhtimmpks',0,1,'{"merges":[],"same":[],"lines":[],"marks":[{"scrap":0,"x":1,"y":0,"icon":null,"note":"\u0442\u0443\u0442 \u043a\u0442\u043e-\u0442\u043e \u0445\u043e\u0434\u0438\u0442"}],"format":1,"paper":false}');
CREATE TABLE notices (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',1,2,'{"type":"joined","seq":1,"at":1798182814.346,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',2,3,'{"type":"joined","seq":2,"at":1798182814.352,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',3,4,'{"type":"order","seq":3,"at":1798182814.356,"name":"Ann","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}}}');
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',4,5,'{"type":"order","seq":4,"at":1798182814.368,"name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}}}');
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',5,5,'{"type":"started","seq":5,"at":1798182814.368}');
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',6,5,'{"type":"reports","seq":6,"at":1798182814.368,"name":"Ann","reports":[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":9,"step":{"shoot":"N","move":"E"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]}]}');
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',7,5,'{"type":"reports","seq":7,"at":1798182814.368,"name":"\u0411\u043e\u0440\u044f","reports":[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"found","arrows":0,"axes":0,"rings":1},{"type":"died"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":5,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":9,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"died"},{"type":"sees_someone"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"found","arrows":2,"axes":0,"rings":0},{"type":"sees_someone"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]}]}');
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',8,6,'{"type":"order","seq":8,"at":1798182814.376,"name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true}}');
INSERT INTO "notices" VALUES('qp7o6dogac6kwruy',9,7,'{"type":"announcement","seq":9,"at":1798182814.381,"text":"\u041f\u0440\u0438\u0432\u0435\u0442!"}');
INSERT INTO "notices" VALUES('sxkwwl7fhtimmpks',1,2,'{"type":"joined","seq":1,"at":1798182814.39,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('sxkwwl7fhtimmpks',2,3,'{"type":"joined","seq":2,"at":1798182814.393,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('sxkwwl7fhtimmpks',3,4,'{"type":"locked","seq":3,"at":1798182814.399,"name":"Ann","commitment":"96021aecc0b42c38b3e4fcbdf69f15808f60d8dc0a0c82e47eafdce81b71e0ee"}');
INSERT INTO "notices" VALUES('sxkwwl7fhtimmpks',4,5,'{"type":"locked","seq":4,"at":1798182814.404,"name":"\u0411\u043e\u0440\u044f","commitment":"301ff5e889e9e650680d7793a05c66a98017331168f2f588e88421b335a726d8"}');
INSERT INTO "notices" VALUES('sxkwwl7fhtimmpks',5,5,'{"type":"started","seq":5,"at":1798182814.404}');
INSERT INTO "notices" VALUES('sxkwwl7fhtimmpks',6,9,'{"type":"announcement","seq":6,"at":1798182814.421,"text":"\u041f\u0440\u0438\u0432\u0435\u0442!"}');
CREATE TABLE parts (
	game_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, "key")
);
INSERT INTO "parts" VALUES('qp7o6dogac6kwruy','cow','{}');
INSERT INTO "parts" VALUES('qp7o6dogac6kwruy','table','{"over":false,"paused":false,"notices":9,"seats":[{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":12,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798182814.346},{"number":1,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":12,"moved_seq":9,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798182814.352}],"clock":{"pace":{"start_players":2,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"started":true,"deadline_at":1798269214.376,"burst_left":0},"game":{"round":12,"over":false,"winner":null,"players":{"Ann":{"at":"G5","compass":"NE","arrows":2,"axe":false,"ring":null},"\u0411\u043e\u0440\u044f":{"at":"G8","compass":"NW","arrows":2,"axe":false,"ring":null}},"beasts":[{"kind":"bear","at":"I1","compass":"NE","ring":null},{"kind":"nazgul","at":"J8","heading":"N"},{"kind":"gollum","at":"C6"},{"kind":"cow","at":"E1"}],"floor":{"A2":{"arrows":1,"axes":0,"rings":[]},"J2":{"arrows":3,"axes":0,"rings":[]},"A4":{"arrows":1,"axes":0,"rings":[]},"F4":{"arrows":0,"axes":1,"rings":[]},"G4":{"arrows":1,"axes":0,"rings":[]},"I4":{"arrows":0,"axes":0,"rings":["false"]},"J4":{"arrows":0,"axes":0,"rings":["false"]},"M4":{"arrows":1,"axes":0,"rings":[]},"A6":{"arrows":2,"axes":0,"rings":[]},"J6":{"arrows":1,"axes":0,"rings":[]},"G7":{"arrows":1,"axes":0,"rings":[]},"C9":{"arrows":0,"axes":0,"rings":["true"]},"K10":{"arrows":1,"axes":0,"rings":[]},"L10":{"arrows":0,"axes":1,"rings":[]}},"options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"draws":26,"cow_cursor":0,"seats":[{"name":"Ann","cursor":0,"stops":[]},{"name":"\u0411\u043e\u0440\u044f","cursor":12,"stops":[]}]}}');
INSERT INTO "parts" VALUES('qp7o6dogac6kwruy','setup','{"game":"ring","mode":"group","labyrinth":{"map":"format = 1\ngame = \"ring\"\nsurface = \"klein\"\ngrid = ''''''\n+   +---+   +---+---+---+---+   +   +---+   +   +---+   +\n|                                   |       |   | # |\n+   +---+---+---+   +---+---+   +   +   +   +   +---+---+\n                        |       |       |       | # | # |\n+---+---+   +---+   +   +   +---+   +   +---+   +---+---+\n|           | # |   |       |   |                   | # |\n+   +   +---+---+   +   +---+   +   +   +---+   +---+---+\n|   |   | # | # |   |           |   |       |\n+   +   +---+---+   +   +---+   +   +   +---+   +   +   +\n        |   | # |           |       |               |\n+---+   +   +---+   +---+   +   +---+   +   +   +---+   +\n                    |   |         v |   |   |   |\n+---+---+   +   +   +   +   +   +---+   +   +   +   +---+\n                |   |       |           |   |       | # |\n+   +   +   +---+   +   +   +---+   +   +   +   +---+---+\n|   |   |   |           |       |   |       |   | # | # |\n+   +   +---+   +   +   +   +   +   +   +   +---+---+---+\n|   |       |   |       |   |       |         o\n+   +---+   +   +   +---+   +---+   +   +   +   +---+   +\n                |               |     v         | # |   |\n+   +---+   +---+---+---+---+   +   +---+   +   +---+   +\n''''''\nthings = [\n  { at = \"A2\", arrows = 1 },\n  { at = \"J2\", arrows = 3 },\n  { at = \"F4\", axes = 1 },\n  { at = \"J4\", rings = [\"false\"] },\n  { at = \"M4\", arrows = 1 },\n  { at = \"A6\", arrows = 2 },\n  { at = \"J6\", arrows = 1 },\n  { at = \"L6\", rings = [\"false\"] },\n  { at = \"C9\", rings = [\"true\"] },\n  { at = \"G9\", arrows = 2 },\n  { at = \"L10\", axes = 1 },\n]\nbeasts = [\n  { at = \"I1\", kind = \"bear\", compass = \"NE\" },\n  { at = \"A8\", kind = \"nazgul\", heading = \"S\" },\n  { at = \"M7\", kind = \"gollum\" },\n  { at = \"C7\", kind = \"cow\" },\n]\n","options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"seed":"a32dd8966428fb0adcd4062da5981c52","uploaded":true,"commitment":"3a696ba15b207e33ee40f37ee2174a7e1f4396b9abfa12696fb4769d03582f8e"},"organiser":"referee","created_at":1798182814.289,"title":"","preset":null,"public":false,"open_log":true,"paper":false,"autopilot":false,"max_seats":100,"closes_at":null,"pace":{"start_players":2,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('qp7o6dogac6kwruy','origin','{"request":null}');
INSERT INTO "parts" VALUES('sxkwwl7fhtimmpks','table','{"over":false,"paused":false,"notices":6,"rematch":null}');
INSERT INTO "parts" VALUES('sxkwwl7fhtimmpks','setup','{"game":"treasure","mode":"duel","labyrinth":null,"organiser":"referee","created_at":1798182814.297,"title":"","preset":"kids","public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":2,"closes_at":null,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"kids","largest":[8,8],"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('sxkwwl7fhtimmpks','origin','{"request":null}');
INSERT INTO "parts" VALUES('qp7o6dogac6kwruy','program:0','{"steps":[{"move":"S"},{"move":"S"}]}');
INSERT INTO "parts" VALUES('qp7o6dogac6kwruy','program:1','{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}]}');
INSERT INTO "parts" VALUES('sxkwwl7fhtimmpks','seat:0','{"seat":{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":3,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1798182814.419},"run":{"cell":60,"lives":5,"full_lives":5,"monsters_bite":"always","moves":0,"treasures":0,"round":2,"outcome":null,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('sxkwwl7fhtimmpks','seat:1','{"seat":{"number":1,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":2,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1798182814.416},"run":{"cell":0,"lives":5,"full_lives":5,"monsters_bite":"always","moves":0,"treasures":0,"round":1,"outcome":null,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('sxkwwl7fhtimmpks','labyrinth:0','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n| x                             |\n+   +   +---+---+---+   +---+   +\n|   |     a             |       |\n+   +   +---+---+   +---+   +---+\n| b |     * |                   |\n+---+   +   +   +---+---+---+   +\n| c |   |     ~   < |           |\n+   +   +   +   +   +   +---+   +\n|   |   |   |     ^ | p   b |   |\n+   +   +   +   +   +   +---+   +\n|   |   | c |   | ^ |   |       |\n+   +   +---+   +   +---+   +   +\n|             m         |   |   |\n+---+---+---+---+---+   +   +   +\n|tr | o                     | c |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"2d5fe3b3deff24c62236c9451b1d5351","uploaded":false,"commitment":"96021aecc0b42c38b3e4fcbdf69f15808f60d8dc0a0c82e47eafdce81b71e0ee"}');
INSERT INTO "parts" VALUES('sxkwwl7fhtimmpks','labyrinth:1','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n| c |             b         | o |\n+   +   +---+   +---+   +   +   +\n|       | v     |     p |   |   |\n+   +---+   +---+   +---+   +   +\n|       | >   >   ~     |       |\n+   +   +   +---+---+   +---+---+\n|   |   |       |               |\n+   +   +---+   +   +---+---+   +\n|   |             * |       | a |\n+   +---+---+   +---+   +   +   +\n|   |     c |     m     |       |\n+   +   +   +   +   +   +---+   +\n| b     |       | c |   |       |\n+   +---+---+---+---+   +   +---+\n|                 x         |tr |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"380d0796840839f8d01ee11b209beac1","uploaded":false,"commitment":"301ff5e889e9e650680d7793a05c66a98017331168f2f588e88421b335a726d8"}');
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
INSERT INTO "reports" VALUES('qp7o6dogac6kwruy',0,12,5,'[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":9,"step":{"shoot":"N","move":"E"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]}]',NULL);
INSERT INTO "reports" VALUES('qp7o6dogac6kwruy',1,12,5,'[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"found","arrows":0,"axes":0,"rings":1},{"type":"died"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":5,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":9,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"died"},{"type":"sees_someone"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"found","arrows":2,"axes":0,"rings":0},{"type":"sees_someone"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]}]','{"2":{"name":"\u0411\u043e\u0440\u044f","at":"L6","cause":"caught","by":"gollum","by_name":null},"9":{"name":"\u0411\u043e\u0440\u044f","at":"B4","cause":"caught","by":"gollum","by_name":null}}');
INSERT INTO "reports" VALUES('sxkwwl7fhtimmpks',0,1,5,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('sxkwwl7fhtimmpks',0,2,6,'[{"round":1,"step":{"move":"N"},"events":[{"type":"refused","why":"wall"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('sxkwwl7fhtimmpks',0,3,8,'[{"round":2,"step":{"move":"S"},"events":[{"type":"refused","why":"wall"},{"type":"stopped","on":"refused"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('sxkwwl7fhtimmpks',1,1,5,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('sxkwwl7fhtimmpks',1,2,7,'[{"round":1,"step":{"move":"N"},"events":[{"type":"refused","why":"wall"},{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','50fee1bf3056f462cca10649f20c1f98b6f45f4fcf03303173ff4db10aaf3fab');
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
INSERT INTO "tokens" VALUES('qp7o6dogac6kwruy','4740ae6347b0172c01254ff55bae5aff',-1);
INSERT INTO "tokens" VALUES('qp7o6dogac6kwruy','7692c3ad3540bb803c020b3aee66cd88',1);
INSERT INTO "tokens" VALUES('qp7o6dogac6kwruy','f9194e73f9e9459e3450ea10a179cdf7',0);
INSERT INTO "tokens" VALUES('sxkwwl7fhtimmpks','4740ae6347b0172c01254ff55bae5aff',-1);
INSERT INTO "tokens" VALUES('sxkwwl7fhtimmpks','7692c3ad3540bb803c020b3aee66cd88',1);
INSERT INTO "tokens" VALUES('sxkwwl7fhtimmpks','f9194e73f9e9459e3450ea10a179cdf7',0);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_listed ON games (updated_at) WHERE listing IS NOT NULL;
CREATE UNIQUE INDEX entries_key ON entries (game_id, "key");
CREATE INDEX telegram_follows_game ON telegram_follows (game_id);
CREATE INDEX telegram_follows_wake ON telegram_follows (wake_at);
CREATE UNIQUE INDEX telegram_links_hash ON telegram_links (hash);
COMMIT;
