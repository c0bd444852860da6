BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE entries (game_id TEXT NOT NULL, version INTEGER NOT NULL, "key" TEXT, body TEXT NOT NULL, PRIMARY KEY (game_id, version));
INSERT INTO "entries" VALUES('imx24sn5f2ig6szf',2,'bcecf37924427cde3b891aa72bfa4b4b','[{"type":"join","name":"Ann","at":1798277057.839,"rules":2}]');
INSERT INTO "entries" VALUES('imx24sn5f2ig6szf',3,'6ffabf70d85e75d361d85ed228592a66','[{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798277057.965,"rules":2}]');
INSERT INTO "entries" VALUES('imx24sn5f2ig6szf',4,'e8b2b94badc1ad22fb0561c467afe141','[{"type":"order","name":"Ann","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}},"text":"no stop on death, (shoot n, e, s, w, n) x3","at":1798277058.195,"rules":2}]');
INSERT INTO "entries" VALUES('imx24sn5f2ig6szf',5,'c713b726cd3ea70a2c751a9b1ab5533e','[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}},"text":"no stop on death, (shoot n, e, s, w, n) x3","at":1798277058.351,"rules":2}]');
INSERT INTO "entries" VALUES('imx24sn5f2ig6szf',6,'d88a35e967bc68f3d4bd21b329dd9104','[{"type":"order","name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true},"text":"+ 2 south","at":1798277058.426,"rules":2}]');
INSERT INTO "entries" VALUES('imx24sn5f2ig6szf',7,NULL,'[{"type":"announce","text":"\u041f\u0440\u0438\u0432\u0435\u0442!","at":1798277058.638,"rules":2}]');
INSERT INTO "entries" VALUES('h2ebnbvx4v2po4vu',2,'bcecf37924427cde3b891aa72bfa4b4b','[{"type":"join","name":"Ann","at":1798277058.822,"rules":2}]');
INSERT INTO "entries" VALUES('h2ebnbvx4v2po4vu',3,'6ffabf70d85e75d361d85ed228592a66','[{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798277058.936,"rules":2}]');
INSERT INTO "entries" VALUES('h2ebnbvx4v2po4vu',4,NULL,'[{"type":"labyrinth","name":"Ann","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n|     b       x               c |\n+   +---+---+   +---+---+---+---+\n|   |                       |tr |\n+   +   +   +---+---+---+   +---+\n| a     |     * |     m         |\n+---+---+---+   +   +---+---+   +\n|                 b |           |\n+   +   +---+---+   +   +---+---+\n|   | c |                       |\n+   +---+   +---+---+---+---+   +\n|                           | c |\n+   +---+---+---+---+---+   +   +\n|   | o     | v         |   | p |\n+   +---+   +   +---+   +   +   +\n|             >   >   ~         |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always","compass":false,"signs":false},"seed":"49dd6884c36457e89e8ea61816f6e764","uploaded":false,"commitment":"cc8e7b9c1270c8a9016ed37c0c9972397cdb9971d0ac776131b808ccbd07c9a2"},"at":1798277060.846,"rules":2}]');
INSERT INTO "entries" VALUES('h2ebnbvx4v2po4vu',5,NULL,'[{"type":"labyrinth","name":"\u0411\u043e\u0440\u044f","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n|                     b | o     |\n+   +---+---+---+   +---+---+   +\n|           | c |           |   |\n+---+---+   +   +   +---+   +   +\n|tr |       |           |       |\n+---+   +---+---+   +   +---+   +\n| x               m |           |\n+   +---+---+---+---+---+---+   +\n|                         p     |\n+   +---+---+   +---+---+---+   +\n|     v |           | c     |   |\n+   +   +   +---+   +---+   +   +\n|   | v   *   c |               |\n+   +   +   +---+---+---+---+   +\n| b | >   ~                   a |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always","compass":false,"signs":false},"seed":"eb743c34931e24b80eb870c3107bb521","uploaded":false,"commitment":"662ead6311a11ff910de937e8c92373749ef48df53e9907a05d5b0112f372752"},"at":1798277061.002,"rules":2}]');
INSERT INTO "entries" VALUES('h2ebnbvx4v2po4vu',6,'ffc0c57ba87affa180dd9ce5f674c2e3','[{"type":"order","name":"Ann","order":{"steps":[{"move":"N"}]},"text":"north","at":1798277061.036,"rules":2}]');
INSERT INTO "entries" VALUES('h2ebnbvx4v2po4vu',7,'5942ea8a993c81ba865946b60ab93cb5','[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"move":"N"}]},"text":"north","at":1798277061.079,"rules":2}]');
INSERT INTO "entries" VALUES('h2ebnbvx4v2po4vu',8,'77010787ef81a4dd4e9b5e9849f6e107','[{"type":"order","name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true},"text":"+ 2 south","at":1798277061.103,"rules":2}]');
INSERT INTO "entries" VALUES('h2ebnbvx4v2po4vu',9,NULL,'[{"type":"announce","text":"\u041f\u0440\u0438\u0432\u0435\u0442!","at":1798277061.175,"rules":2}]');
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
INSERT INTO "games" VALUES('h2ebnbvx4v2po4vu',9,1798277061.175,1798881861.079,0,NULL);
INSERT INTO "games" VALUES('imx24sn5f2ig6szf',7,1798277058.638,1798363458.426,0,NULL);
CREATE TABLE messages (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	seat INTEGER NOT NULL, 
	"key" TEXT, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seq)
);
INSERT INTO "messages" VALUES('energokxuxkzniuf',1,1,NULL,'{"name":"\u0411\u043e\u0440\u044f","text":"\u042f \u0442\u0443\u0442","reaction":null,"at":1798277055.969}');
INSERT INTO "messages" VALUES('imx24sn5f2ig6szf',1,1,NULL,'{"name":"\u0411\u043e\u0440\u044f","text":"\u0423\u0434\u0430\u0447\u0438!","reaction":null,"at":1798277058.605}');
INSERT INTO "messages" VALUES('h2ebnbvx4v2po4vu',1,1,NULL,'{"name":"\u0411\u043e\u0440\u044f","text":"\u0423\u0434\u0430\u0447\u0438!","reaction":null,"at":1798277061.135}');
CREATE TABLE notebooks (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "notebooks" VALUES('imx24sn5f2ig6szf',0,1,'{"merges":[],"same":[],"lines":[],"marks":[{"scrap":0,"x":1,"y":0,"icon":null,"note":"\u0442\u0443\u0442 \u043a\u0442\u043e-\u0442\u043e \u0445\u043e\u0434\u0438\u0442"}],"format":1,"paper":false}');
INSERT INTO "notebooks" VALUES('h2ebnbvx4v2po4vu',0,1,'{"merges":[],"same":[],"lines":[],"marks":[{"scrap":0,"x":1,"y":0,"icon":null,"note":"\u0442\u0443\u0442 \u043a\u0442\u043e-\u0442\u043e \u0445\u043e\u0434\u0438\u0442"}],"format":1,"paper":false}');
CREATE TABLE notices (game_id TEXT NOT NULL, seq INTEGER NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, PRIMARY KEY (game_id, seq));
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',1,2,'{"type":"joined","seq":1,"at":1798277057.839,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',2,3,'{"type":"joined","seq":2,"at":1798277057.965,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',3,4,'{"type":"order","seq":3,"at":1798277058.195,"name":"Ann","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}}}');
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',4,5,'{"type":"order","seq":4,"at":1798277058.351,"name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}],"stops":{"death":false}}}');
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',5,5,'{"type":"started","seq":5,"at":1798277058.351}');
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',6,5,'{"type":"reports","seq":6,"at":1798277058.351,"name":"Ann","reports":[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":true},"events":[{"type":"passed"},{"type":"found","arrows":0,"axes":0,"rings":1}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":true},"events":[{"type":"passed"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":3,"axe":false,"ring":true},"events":[{"type":"wall"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":3,"axe":false,"ring":true},"events":[{"type":"passed"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":3,"axe":false,"ring":true},"events":[{"type":"wall"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"}]},{"round":9,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]}]}');
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',7,5,'{"type":"reports","seq":7,"at":1798277058.351,"name":"\u0411\u043e\u0440\u044f","reports":[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":9,"step":{"shoot":"N","move":"E"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"},{"type":"sees_someone"}]}]}');
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',8,6,'{"type":"order","seq":8,"at":1798277058.426,"name":"Ann","order":{"steps":[{"move":"S"},{"move":"S"}],"append":true}}');
INSERT INTO "notices" VALUES('imx24sn5f2ig6szf',9,7,'{"type":"announcement","seq":9,"at":1798277058.638,"text":"\u041f\u0440\u0438\u0432\u0435\u0442!"}');
INSERT INTO "notices" VALUES('h2ebnbvx4v2po4vu',1,2,'{"type":"joined","seq":1,"at":1798277058.822,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('h2ebnbvx4v2po4vu',2,3,'{"type":"joined","seq":2,"at":1798277058.936,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('h2ebnbvx4v2po4vu',3,4,'{"type":"locked","seq":3,"at":1798277060.846,"name":"Ann","commitment":"cc8e7b9c1270c8a9016ed37c0c9972397cdb9971d0ac776131b808ccbd07c9a2"}');
INSERT INTO "notices" VALUES('h2ebnbvx4v2po4vu',4,5,'{"type":"locked","seq":4,"at":1798277061.002,"name":"\u0411\u043e\u0440\u044f","commitment":"662ead6311a11ff910de937e8c92373749ef48df53e9907a05d5b0112f372752"}');
INSERT INTO "notices" VALUES('h2ebnbvx4v2po4vu',5,5,'{"type":"started","seq":5,"at":1798277061.002}');
INSERT INTO "notices" VALUES('h2ebnbvx4v2po4vu',6,9,'{"type":"announcement","seq":6,"at":1798277061.175,"text":"\u041f\u0440\u0438\u0432\u0435\u0442!"}');
CREATE TABLE opened_tokens (
	game_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	person_id TEXT NOT NULL, 
	PRIMARY KEY (game_id, hash)
);
INSERT INTO "opened_tokens" VALUES('imx24sn5f2ig6szf','80c48602f3d0f7a0d2ce47ebe166b79c','jap2mwnfva5brc4c');
INSERT INTO "opened_tokens" VALUES('imx24sn5f2ig6szf','4d3bbdc75a263b16d522e44e2192d639','u4okirtv5zrtibcb');
INSERT INTO "opened_tokens" VALUES('h2ebnbvx4v2po4vu','cc9082367805758afc71dd1a11267940','jap2mwnfva5brc4c');
INSERT INTO "opened_tokens" VALUES('h2ebnbvx4v2po4vu','8289d7cb6a2d2061a789ee743328c25f','u4okirtv5zrtibcb');
CREATE TABLE parts (
	game_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, "key")
);
INSERT INTO "parts" VALUES('imx24sn5f2ig6szf','cow','{}');
INSERT INTO "parts" VALUES('imx24sn5f2ig6szf','table','{"over":false,"paused":false,"notices":9,"paused_at":null,"seats":[{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":12,"moved_seq":8,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798277057.839,"reason":null,"on_board":true,"last_move":{"step":{"move":"N"},"bumped":false},"own_bot":null},{"number":1,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":12,"moved_seq":12,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798277057.965,"reason":null,"on_board":true,"last_move":{"lost":true},"own_bot":null}],"clock":{"pace":{"start_players":2,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"opened_at":1798277056.584,"started":true,"deadlines":{"ends":[[0,1798363458.426],[1,1798363458.426]],"stopped_at":null},"burst_left":0,"late":[],"forced_left":0},"game":{"round":12,"over":false,"winner":null,"players":{"Ann":{"at":"L3","compass":"WS","arrows":0,"axe":false,"ring":null},"\u0411\u043e\u0440\u044f":{"at":"I4","compass":"SE","arrows":0,"axe":false,"ring":null}},"beasts":[{"kind":"bear","at":"I1","compass":"NE","ring":null},{"kind":"nazgul","at":"L10","heading":"S"},{"kind":"gollum","at":"B7"},{"kind":"cow","at":"B4"}],"floor":{"A2":{"arrows":1,"axes":0,"rings":[]},"J2":{"arrows":3,"axes":0,"rings":[]},"E4":{"arrows":0,"axes":0,"rings":["true"]},"F4":{"arrows":0,"axes":1,"rings":[]},"J4":{"arrows":0,"axes":0,"rings":["false"]},"M4":{"arrows":1,"axes":0,"rings":[]},"A6":{"arrows":2,"axes":0,"rings":[]},"J6":{"arrows":1,"axes":0,"rings":[]},"L6":{"arrows":0,"axes":0,"rings":["false"]},"E8":{"arrows":1,"axes":0,"rings":[]},"F8":{"arrows":1,"axes":0,"rings":[]},"G9":{"arrows":2,"axes":0,"rings":[]},"C10":{"arrows":1,"axes":0,"rings":[]},"H10":{"arrows":1,"axes":0,"rings":[]},"I10":{"arrows":1,"axes":0,"rings":[]},"L10":{"arrows":0,"axes":1,"rings":[]}},"options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false,"points_to_win":0,"round_limit":0,"landing":"anywhere","keen_sight":false,"chronicle":false},"draws":27,"cow_cursor":0,"scorers":[],"seats":[{"name":"Ann","cursor":0,"stops":[],"holding":["passed","sight"]},{"name":"\u0411\u043e\u0440\u044f","cursor":12,"stops":[],"holding":["passed","sight"]}]},"early_stops":{}}');
INSERT INTO "parts" VALUES('imx24sn5f2ig6szf','setup','{"game":"ring","mode":"group","labyrinth":{"map":"format = 1\ngame = \"ring\"\nsurface = \"klein\"\ngrid = ''''''\n+   +---+   +---+---+---+---+   +   +---+   +   +---+   +\n|                                   |       |   | # |\n+   +---+---+---+   +---+---+   +   +   +   +   +---+---+\n                        |       |       |       | # | # |\n+---+---+   +---+   +   +   +---+   +   +---+   +---+---+\n|           | # |   |       |   |                   | # |\n+   +   +---+---+   +   +---+   +   +   +---+   +---+---+\n|   |   | # | # |   |           |   |       |\n+   +   +---+---+   +   +---+   +   +   +---+   +   +   +\n        |   | # |           |       |               |\n+---+   +   +---+   +---+   +   +---+   +   +   +---+   +\n                    |   |         v |   |   |   |\n+---+---+   +   +   +   +   +   +---+   +   +   +   +---+\n                |   |       |           |   |       | # |\n+   +   +   +---+   +   +   +---+   +   +   +   +---+---+\n|   |   |   |           |       |   |       |   | # | # |\n+   +   +---+   +   +   +   +   +   +   +   +---+---+---+\n|   |       |   |       |   |       |         o\n+   +---+   +   +   +---+   +---+   +   +   +   +---+   +\n                |               |     v         | # |   |\n+   +---+   +---+---+---+---+   +   +---+   +   +---+   +\n''''''\nthings = [\n  { at = \"A2\", arrows = 1 },\n  { at = \"J2\", arrows = 3 },\n  { at = \"F4\", axes = 1 },\n  { at = \"J4\", rings = [\"false\"] },\n  { at = \"M4\", arrows = 1 },\n  { at = \"A6\", arrows = 2 },\n  { at = \"J6\", arrows = 1 },\n  { at = \"L6\", rings = [\"false\"] },\n  { at = \"C9\", rings = [\"true\"] },\n  { at = \"G9\", arrows = 2 },\n  { at = \"L10\", axes = 1 },\n]\nbeasts = [\n  { at = \"I1\", kind = \"bear\", compass = \"NE\" },\n  { at = \"A8\", kind = \"nazgul\", heading = \"S\" },\n  { at = \"M7\", kind = \"gollum\" },\n  { at = \"C7\", kind = \"cow\" },\n]\n","options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false,"points_to_win":0,"round_limit":0,"landing":"anywhere","keen_sight":false,"chronicle":false},"seed":"828a2619581db052d5ad1677f715bfd7","uploaded":true,"commitment":"a80cf5cc8e3670a7e698363812d9b146006709e7a11b6c489e4112f82690c98d"},"organiser":"referee","created_at":1798277056.584,"title":"","preset":null,"public":false,"open_log":true,"paper":false,"autopilot":false,"max_seats":100,"closes_at":null,"pace":{"start_players":2,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800},"organiser_seat":null}');
INSERT INTO "parts" VALUES('imx24sn5f2ig6szf','origin','{"request":null}');
INSERT INTO "parts" VALUES('h2ebnbvx4v2po4vu','table','{"over":false,"paused":false,"notices":6,"paused_at":null,"rematch":null,"draw_by":1798881858.936}');
INSERT INTO "parts" VALUES('h2ebnbvx4v2po4vu','setup','{"game":"treasure","mode":"duel","labyrinth":null,"organiser":"referee","created_at":1798277057.118,"title":"","preset":"kids","public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":2,"closes_at":null,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"kids","largest":[8,8],"extra_lives":[0,0],"run_deadline_s":604800},"organiser_seat":null}');
INSERT INTO "parts" VALUES('h2ebnbvx4v2po4vu','origin','{"request":null}');
INSERT INTO "parts" VALUES('imx24sn5f2ig6szf','program:0','{"steps":[{"move":"S"},{"move":"S"}]}');
INSERT INTO "parts" VALUES('imx24sn5f2ig6szf','program:1','{"steps":[{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"shoot":"N","move":"E"},{"move":"S"},{"move":"W"},{"move":"N"}]}');
INSERT INTO "parts" VALUES('h2ebnbvx4v2po4vu','seat:0','{"seat":{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":4,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1798277061.103,"reason":null,"on_board":true,"last_move":{"step":{"move":"S"},"bumped":false},"own_bot":null},"run":{"cell":40,"lives":5,"full_lives":5,"monsters_bite":"always","moves":2,"treasures":0,"round":3,"outcome":null,"signs":false,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[],"holding":["passed","fork"]}}');
INSERT INTO "parts" VALUES('h2ebnbvx4v2po4vu','seat:1','{"seat":{"number":1,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":2,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1798277061.079,"reason":null,"on_board":true,"last_move":{"step":{"move":"N"},"bumped":true},"own_bot":null},"run":{"cell":3,"lives":5,"full_lives":5,"monsters_bite":"always","moves":0,"treasures":0,"round":1,"outcome":null,"signs":false,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[],"holding":["wall","fork"]}}');
INSERT INTO "parts" VALUES('h2ebnbvx4v2po4vu','labyrinth:0','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n|     b       x               c |\n+   +---+---+   +---+---+---+---+\n|   |                       |tr |\n+   +   +   +---+---+---+   +---+\n| a     |     * |     m         |\n+---+---+---+   +   +---+---+   +\n|                 b |           |\n+   +   +---+---+   +   +---+---+\n|   | c |                       |\n+   +---+   +---+---+---+---+   +\n|                           | c |\n+   +---+---+---+---+---+   +   +\n|   | o     | v         |   | p |\n+   +---+   +   +---+   +   +   +\n|             >   >   ~         |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always","compass":false,"signs":false},"seed":"49dd6884c36457e89e8ea61816f6e764","uploaded":false,"commitment":"cc8e7b9c1270c8a9016ed37c0c9972397cdb9971d0ac776131b808ccbd07c9a2"}');
INSERT INTO "parts" VALUES('h2ebnbvx4v2po4vu','labyrinth:1','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+\n|                     b | o     |\n+   +---+---+---+   +---+---+   +\n|           | c |           |   |\n+---+---+   +   +   +---+   +   +\n|tr |       |           |       |\n+---+   +---+---+   +   +---+   +\n| x               m |           |\n+   +---+---+---+---+---+---+   +\n|                         p     |\n+   +---+---+   +---+---+---+   +\n|     v |           | c     |   |\n+   +   +   +---+   +---+   +   +\n|   | v   *   c |               |\n+   +   +   +---+---+---+---+   +\n| b | >   ~                   a |\n+---+---+---+---+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always","compass":false,"signs":false},"seed":"eb743c34931e24b80eb870c3107bb521","uploaded":false,"commitment":"662ead6311a11ff910de937e8c92373749ef48df53e9907a05d5b0112f372752"}');
CREATE TABLE people (
	id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	name TEXT, 
	updated_at DOUBLE NOT NULL, 
	telegram_user BIGINT, 
	link_hash TEXT, 
	link_expires_at DOUBLE, 
	PRIMARY KEY (id)
);
INSERT INTO "people" VALUES('jap2mwnfva5brc4c','c88a19865dbd784402823623f42c9816','Ann',1.79827705790785384175e+09,NULL,NULL,NULL);
INSERT INTO "people" VALUES('u4okirtv5zrtibcb','1e70573a198e0eae6d81a53b9df9e65f','Боря',1.79827705591150212283e+09,NULL,NULL,NULL);
CREATE TABLE reports (game_id TEXT NOT NULL, seat INTEGER NOT NULL, last_seq INTEGER NOT NULL, version INTEGER NOT NULL, body TEXT NOT NULL, deaths TEXT, PRIMARY KEY (game_id, seat, last_seq));
INSERT INTO "reports" VALUES('imx24sn5f2ig6szf',0,12,5,'[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":true},"events":[{"type":"passed"},{"type":"found","arrows":0,"axes":0,"rings":1}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":true},"events":[{"type":"passed"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":3,"axe":false,"ring":true},"events":[{"type":"wall"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":3,"axe":false,"ring":true},"events":[{"type":"passed"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":3,"axe":false,"ring":true},"events":[{"type":"wall"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"}]},{"round":9,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"sees_someone"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]}]','{"8":{"name":"Ann","at":"B9","cause":"caught","by":"gollum","by_name":null}}');
INSERT INTO "reports" VALUES('imx24sn5f2ig6szf',1,12,5,'[{"round":1,"step":{"shoot":"N","move":"E"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":2,"step":{"move":"S"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":3,"step":{"move":"W"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":4,"step":{"move":"N"},"kit":{"arrows":4,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":5,"step":{"shoot":"N","move":"E"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":6,"step":{"move":"S"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"wall"}]},{"round":7,"step":{"move":"W"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":8,"step":{"move":"N"},"kit":{"arrows":3,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":9,"step":{"shoot":"N","move":"E"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":10,"step":{"move":"S"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":11,"step":{"move":"W"},"kit":{"arrows":2,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":12,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"},{"type":"sees_someone"}]}]','{"12":{"name":"\u0411\u043e\u0440\u044f","at":"C7","cause":"walked_into","by":"gollum","by_name":null}}');
INSERT INTO "reports" VALUES('h2ebnbvx4v2po4vu',0,1,5,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('h2ebnbvx4v2po4vu',1,1,5,'[{"round":0,"step":null,"events":[{"type":"here","walls":"N","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('h2ebnbvx4v2po4vu',0,2,6,'[{"round":1,"step":{"move":"N"},"events":[{"type":"refused","why":"wall"},{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('h2ebnbvx4v2po4vu',1,2,7,'[{"round":1,"step":{"move":"N"},"events":[{"type":"refused","why":"wall"},{"type":"here","walls":"N","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('h2ebnbvx4v2po4vu',0,4,8,'[{"round":2,"step":{"move":"S"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"W","lives":5,"bombs":3,"ladders":1,"moves":1}]},{"round":3,"step":{"move":"S"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"W","lives":5,"bombs":3,"ladders":1,"moves":2}]}]',NULL);
CREATE TABLE results (
	person_id TEXT NOT NULL, 
	played_id TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	at DOUBLE NOT NULL, 
	game TEXT NOT NULL, 
	kind TEXT NOT NULL, 
	label TEXT, 
	among_friends BOOLEAN NOT NULL, 
	name TEXT NOT NULL, 
	place INTEGER, 
	body TEXT NOT NULL, 
	PRIMARY KEY (person_id, played_id)
);
CREATE TABLE room_games (
	game_id TEXT NOT NULL, 
	room_id TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
CREATE TABLE rooms (
	id TEXT NOT NULL, 
	code TEXT, 
	version INTEGER NOT NULL, 
	updated_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "rooms" VALUES('energokxuxkzniuf','993257',2,1.79827705587142753595e+09,'{"title":"\u041f\u044f\u0442\u043d\u0438\u0446\u0430","members":[{"number":0,"name":"Ann","gone":null,"points":0,"games":0,"is_offered":false,"seat":null,"earned":null},{"number":1,"name":"\u0411\u043e\u0440\u044f","gone":null,"points":0,"games":0,"is_offered":false,"seat":null,"earned":null}],"locked":false,"settings":null,"match":null,"played":0,"closed":false}');
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','2a8daa9902f6c3df86cfe9b9b9a33248116f66575b6cc627387f2e220317d593');
INSERT INTO "settings" VALUES('uptime','{"alive_at": 1798277061.578, "outages": []}');
CREATE TABLE talks (
	game_id TEXT NOT NULL, 
	last_seq INTEGER NOT NULL, 
	mode TEXT, 
	muted TEXT NOT NULL, 
	PRIMARY KEY (game_id)
);
INSERT INTO "talks" VALUES('energokxuxkzniuf',1,NULL,'[]');
INSERT INTO "talks" VALUES('imx24sn5f2ig6szf',1,NULL,'[]');
INSERT INTO "talks" VALUES('h2ebnbvx4v2po4vu',1,NULL,'[]');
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
CREATE TABLE ties (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	person_id TEXT NOT NULL, 
	is_host BOOLEAN NOT NULL, 
	seen_version INTEGER, 
	PRIMARY KEY (game_id, seat)
);
INSERT INTO "ties" VALUES('energokxuxkzniuf',-1,'jap2mwnfva5brc4c',1,NULL);
INSERT INTO "ties" VALUES('energokxuxkzniuf',0,'jap2mwnfva5brc4c',0,NULL);
INSERT INTO "ties" VALUES('energokxuxkzniuf',1,'u4okirtv5zrtibcb',0,NULL);
INSERT INTO "ties" VALUES('imx24sn5f2ig6szf',0,'jap2mwnfva5brc4c',0,0);
INSERT INTO "ties" VALUES('imx24sn5f2ig6szf',1,'u4okirtv5zrtibcb',0,0);
INSERT INTO "ties" VALUES('h2ebnbvx4v2po4vu',0,'jap2mwnfva5brc4c',0,0);
INSERT INTO "ties" VALUES('h2ebnbvx4v2po4vu',1,'u4okirtv5zrtibcb',0,0);
CREATE TABLE tokens (
	game_id TEXT NOT NULL, 
	hash TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	PRIMARY KEY (game_id, hash)
)
 WITHOUT ROWID

;
INSERT INTO "tokens" VALUES('h2ebnbvx4v2po4vu','4740ae6347b0172c01254ff55bae5aff',-1);
INSERT INTO "tokens" VALUES('h2ebnbvx4v2po4vu','7692c3ad3540bb803c020b3aee66cd88',1);
INSERT INTO "tokens" VALUES('h2ebnbvx4v2po4vu','f9194e73f9e9459e3450ea10a179cdf7',0);
INSERT INTO "tokens" VALUES('imx24sn5f2ig6szf','4740ae6347b0172c01254ff55bae5aff',-1);
INSERT INTO "tokens" VALUES('imx24sn5f2ig6szf','7692c3ad3540bb803c020b3aee66cd88',1);
INSERT INTO "tokens" VALUES('imx24sn5f2ig6szf','f9194e73f9e9459e3450ea10a179cdf7',0);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_listed ON games (updated_at) WHERE listing IS NOT NULL;
CREATE INDEX telegram_follows_game ON telegram_follows (game_id);
CREATE INDEX telegram_follows_wake ON telegram_follows (wake_at);
CREATE UNIQUE INDEX telegram_links_hash ON telegram_links (hash);
CREATE UNIQUE INDEX entries_key ON entries (game_id, "key");
CREATE UNIQUE INDEX people_hash ON people (hash);
CREATE UNIQUE INDEX people_telegram_user ON people (telegram_user);
CREATE UNIQUE INDEX people_link_hash ON people (link_hash);
CREATE UNIQUE INDEX ties_person ON ties (person_id, game_id, is_host);
CREATE INDEX ties_seen ON ties (seen_version);
CREATE INDEX opened_tokens_person ON opened_tokens (person_id);
CREATE INDEX results_played ON results (played_id);
CREATE UNIQUE INDEX messages_key ON messages (game_id, "key");
CREATE UNIQUE INDEX rooms_code ON rooms (code);
COMMIT;
