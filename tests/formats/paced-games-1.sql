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
INSERT INTO "entries" VALUES('fwkdxyhn4gptkdcw',2,NULL,'[{"type":"join","name":"Ann","at":1799107320,"rules":1},{"type":"join","name":"Bob","at":1799107320,"rules":1}]');
INSERT INTO "entries" VALUES('fwkdxyhn4gptkdcw',3,NULL,'[{"type":"labyrinth","name":"Ann","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"4d97bc9adb424bf6368a7a96789eee81","uploaded":true,"commitment":"ceeff6fa756867c8dd75b174f7cdb6411cb82ebf9e96268e0cff0807216ab677"},"at":1799107320,"rules":1}]');
INSERT INTO "entries" VALUES('fwkdxyhn4gptkdcw',4,NULL,'[{"type":"labyrinth","name":"Bob","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"3b376e3558213c06ac2743be8d01781b","uploaded":true,"commitment":"8241576a4b5b775ea962b31ab5b34feadd8ce33c984a99d21c4a298b214f42ff"},"at":1799884920,"rules":1}]');
INSERT INTO "entries" VALUES('fwkdxyhn4gptkdcw',5,NULL,'[{"type":"order","name":"Ann","order":{"steps":[{"move":"E"},{"move":"E"},{"move":"E"}]},"text":"3 east","at":1799884921,"rules":1}]');
INSERT INTO "entries" VALUES('fwkdxyhn4gptkdcw',6,NULL,'[{"type":"pause","paused":true,"at":1799971322,"rules":1}]');
INSERT INTO "entries" VALUES('fwkdxyhn4gptkdcw',7,NULL,'[{"type":"pause","paused":false,"at":1800057723,"rules":1}]');
INSERT INTO "entries" VALUES('fwkdxyhn4gptkdcw',8,NULL,'[{"type":"tick","at":1800662524,"rules":1}]');
INSERT INTO "entries" VALUES('m52rmos647jflnbf',1,NULL,'[{"type":"join","name":"Ann","at":1800835938,"rules":1},{"type":"labyrinth","name":"Ann","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"f150ac6db52cd7ef1bf290ed7dce9361","uploaded":true,"commitment":"fd568e4fc7aa1318b2e2832c060efbce2315c66146accf8e641380233fd1a7d9"},"at":1800835938,"rules":1}]');
INSERT INTO "entries" VALUES('m52rmos647jflnbf',2,NULL,'[{"type":"join","name":"Bob","at":1800835939,"rules":1}]');
INSERT INTO "entries" VALUES('otkirqj7uotsm3dy',2,NULL,'[{"type":"join","name":"Ann","at":1800835940,"rules":1},{"type":"join","name":"Bob","at":1800835940,"rules":1}]');
INSERT INTO "entries" VALUES('otkirqj7uotsm3dy',3,NULL,'[{"type":"labyrinth","name":"Ann","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"aa3869aebda08f4120b48c54774dcfaa","uploaded":true,"commitment":"5443fa59c4a2d8f789b631b2cf00f382fa1808f08090e363a37e721dea1a4e70"},"at":1800835940,"rules":1}]');
INSERT INTO "entries" VALUES('otkirqj7uotsm3dy',4,NULL,'[{"type":"labyrinth","name":"Bob","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"bd83e283802acefe5c6930ca4a0a5893","uploaded":true,"commitment":"dc0bd74cfe5af3ac8f751ea87e0c3f02df0ab4e4a355ef4e8d818c9f8ccca094"},"at":1800835940,"rules":1}]');
INSERT INTO "entries" VALUES('otkirqj7uotsm3dy',5,NULL,'[{"type":"pause","paused":true,"at":1800835941,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',1,NULL,'[{"type":"join","name":"Bot 1","bot":"weak","at":1798761600,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',2,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"N"}]},"after_seq":0,"by":"bot","at":1798761600,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',3,NULL,'[{"type":"join","name":"Ann","at":1798761601,"rules":1},{"type":"join","name":"\u0411\u043e\u0440\u044f","at":1798761601,"rules":1},{"type":"join","name":"Cat","at":1798761601,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',4,NULL,'[{"type":"order","name":"Ann","order":{"steps":[{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"}],"stops":{"death":false}},"text":"no stop on death, (n, e, s, w) x6","at":1798761602,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',5,NULL,'[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"},{"move":"N"}],"stops":{"wall":true}},"text":"20 north, stop on wall","at":1798761603,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',6,NULL,'[{"type":"join","name":"Dan","at":1798847999,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',7,NULL,'[{"type":"tick","at":1798848009,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',8,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"E"}]},"after_seq":1,"by":"bot","at":1798848009,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',9,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"N"}]},"after_seq":2,"by":"bot","at":1798848009,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',10,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"N"}]},"after_seq":3,"by":"bot","at":1798848009,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',11,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"E"}]},"after_seq":4,"by":"bot","at":1798848009,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',12,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"W"}]},"after_seq":5,"by":"bot","at":1798848009,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',13,NULL,'[{"type":"pace","changes":{"burst_rounds":5},"at":1798848110,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',14,NULL,'[{"type":"order","name":"\u0411\u043e\u0440\u044f","order":{"steps":[{"move":"E"},{"move":"E"}]},"text":"2 east","at":1798848111,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',15,NULL,'[{"type":"tick","at":1798934512,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',16,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"W"}]},"after_seq":6,"by":"bot","at":1798934512,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',17,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"E"}]},"after_seq":7,"by":"bot","at":1798934512,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',18,NULL,'[{"type":"order","name":"Cat","order":{"stops":{"find":true}},"text":"stop on find","at":1798934513,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',19,NULL,'[{"type":"pause","paused":true,"at":1798934514,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',20,NULL,'[{"type":"round","count":2,"at":1798934515,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',21,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"S"}]},"after_seq":9,"by":"bot","at":1798934515,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',22,NULL,'[{"type":"pause","paused":false,"at":1799020916,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',23,NULL,'[{"type":"tick","at":1799107317,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',24,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"E"}]},"after_seq":10,"by":"bot","at":1799107317,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',25,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"N"}]},"after_seq":11,"by":"bot","at":1799107317,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',26,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"N"}]},"after_seq":12,"by":"bot","at":1799107317,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',27,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"E"}]},"after_seq":13,"by":"bot","at":1799107317,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',28,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"N"}]},"after_seq":14,"by":"bot","at":1799107317,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',29,NULL,'[{"type":"remove","name":"Dan","at":1799107318,"rules":1}]');
INSERT INTO "entries" VALUES('pymcpzgo7ovkmwk2',30,NULL,'[{"type":"end","at":1799107319,"rules":1}]');
INSERT INTO "entries" VALUES('vo47ax4elo335qyz',2,NULL,'[{"type":"join","name":"Ann","at":1800662525,"rules":1},{"type":"join","name":"Bob","at":1800662525,"rules":1},{"type":"join","name":"Cat","at":1800662525,"rules":1}]');
INSERT INTO "entries" VALUES('vo47ax4elo335qyz',3,NULL,'[{"type":"order","name":"Ann","order":{"steps":[{"move":"E"},{"move":"E"},{"move":"E"}]},"text":"3 east","at":1800662526,"rules":1}]');
INSERT INTO "entries" VALUES('vo47ax4elo335qyz',4,NULL,'[{"type":"order","name":"Bob","order":{"steps":[{"move":"E"}]},"text":"east","at":1800662527,"rules":1}]');
INSERT INTO "entries" VALUES('vo47ax4elo335qyz',5,NULL,'[{"type":"remove","name":"Cat","at":1800662528,"rules":1}]');
INSERT INTO "entries" VALUES('vo47ax4elo335qyz',6,NULL,'[{"type":"pause","paused":true,"at":1800662529,"rules":1}]');
INSERT INTO "entries" VALUES('vo47ax4elo335qyz',7,NULL,'[{"type":"pause","paused":false,"at":1800663530,"rules":1}]');
INSERT INTO "entries" VALUES('vo47ax4elo335qyz',8,NULL,'[{"type":"tick","at":1800749030,"rules":1}]');
INSERT INTO "entries" VALUES('wqztp74drvluytzr',1,NULL,'[{"type":"join","name":"Ann","at":1800835937,"rules":1},{"type":"join","name":"Bot 1","bot":"weak","at":1800835937,"rules":1},{"type":"join","name":"Bot 2","bot":"weak","at":1800835937,"rules":1}]');
INSERT INTO "entries" VALUES('wqztp74drvluytzr',2,NULL,'[{"type":"order","name":"Bot 1","order":{"steps":[{"move":"N"}]},"after_seq":0,"by":"bot","at":1800835937,"rules":1},{"type":"order","name":"Bot 2","order":{"steps":[{"move":"W"}]},"after_seq":0,"by":"bot","at":1800835937,"rules":1}]');
INSERT INTO "entries" VALUES('wqztp74drvluytzr',3,NULL,'[{"type":"order","name":"Ann","order":{"steps":[{"wait":true}]},"text":"wait","at":1800835938,"rules":1}]');
INSERT INTO "entries" VALUES('xocwi3qyhbhzqhqv',2,NULL,'[{"type":"join","name":"Ann","at":1800835434,"rules":1},{"type":"join","name":"Bob","at":1800835434,"rules":1},{"type":"join","name":"Cat","at":1800835434,"rules":1}]');
INSERT INTO "entries" VALUES('xocwi3qyhbhzqhqv',3,NULL,'[{"type":"sleep","name":"Cat","at":1800835435,"rules":1}]');
INSERT INTO "entries" VALUES('xocwi3qyhbhzqhqv',4,NULL,'[{"type":"order","name":"Ann","order":{"steps":[{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true}]},"text":"30 times wait","at":1800835436,"rules":1}]');
INSERT INTO "entries" VALUES('xocwi3qyhbhzqhqv',5,NULL,'[{"type":"join","name":"Dan","at":1800835937,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',2,NULL,'[{"type":"join","name":"Ann","at":1800749031,"rules":1},{"type":"join","name":"Bob","at":1800749031,"rules":1},{"type":"join","name":"Bot","bot":"weak","at":1800749031,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',3,NULL,'[{"type":"order","name":"Bot","order":{"steps":[{"move":"S"}]},"after_seq":0,"by":"bot","at":1800749031,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',4,NULL,'[{"type":"order","name":"Ann","order":{"steps":[{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true}],"stops":{"death":false}},"text":"no stop on death, 30 times wait","at":1800749032,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',5,NULL,'[{"type":"tick","at":1800835433,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',6,NULL,'[{"type":"order","name":"Bot","order":{"steps":[{"move":"N"}]},"after_seq":1,"by":"bot","at":1800835433,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',7,NULL,'[{"type":"order","name":"Bot","order":{"steps":[{"move":"W"}]},"after_seq":2,"by":"bot","at":1800835433,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',8,NULL,'[{"type":"order","name":"Bot","order":{"steps":[{"move":"E"}]},"after_seq":3,"by":"bot","at":1800835433,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',9,NULL,'[{"type":"order","name":"Bot","order":{"steps":[{"move":"E"}]},"after_seq":4,"by":"bot","at":1800835433,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',10,NULL,'[{"type":"order","name":"Bot","order":{"steps":[{"move":"S"}]},"after_seq":5,"by":"bot","at":1800835433,"rules":1}]');
INSERT INTO "entries" VALUES('znyui2gtpoyjazay',11,NULL,'[{"type":"order","name":"Bot","order":{"steps":[{"move":"S"}]},"after_seq":6,"by":"bot","at":1800835433,"rules":1}]');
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
INSERT INTO "games" VALUES('fwkdxyhn4gptkdcw',8,1800662524.0,NULL,1,NULL);
INSERT INTO "games" VALUES('m52rmos647jflnbf',2,1800835939.0,NULL,0,NULL);
INSERT INTO "games" VALUES('otkirqj7uotsm3dy',5,1800835941.0,NULL,0,NULL);
INSERT INTO "games" VALUES('pymcpzgo7ovkmwk2',30,1799107319.0,NULL,1,NULL);
INSERT INTO "games" VALUES('vo47ax4elo335qyz',8,1800749030.0,NULL,1,NULL);
INSERT INTO "games" VALUES('wqztp74drvluytzr',3,1800835938.0,1800922337.0,0,NULL);
INSERT INTO "games" VALUES('xocwi3qyhbhzqhqv',5,1800835937.0,1800921836.0,0,NULL);
INSERT INTO "games" VALUES('znyui2gtpoyjazay',11,1800835433.0,0.0,0,NULL);
CREATE TABLE notebooks (
	game_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	revision INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seat)
);
CREATE TABLE notices (
	game_id TEXT NOT NULL, 
	seq INTEGER NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, seq)
)
 WITHOUT ROWID

;
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',1,2,'{"type":"joined","seq":1,"at":1799107320,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',2,2,'{"type":"joined","seq":2,"at":1799107320,"name":"Bob","bot":null}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',3,3,'{"type":"locked","seq":3,"at":1799107320,"name":"Ann","commitment":"ceeff6fa756867c8dd75b174f7cdb6411cb82ebf9e96268e0cff0807216ab677"}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',4,4,'{"type":"locked","seq":4,"at":1799884920,"name":"Bob","commitment":"8241576a4b5b775ea962b31ab5b34feadd8ce33c984a99d21c4a298b214f42ff"}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',5,4,'{"type":"started","seq":5,"at":1799884920}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',6,5,'{"type":"finished","seq":6,"at":1799884921,"name":"Ann","outcome":"escaped","moves":3}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',7,6,'{"type":"paused","seq":7,"at":1799971322}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',8,7,'{"type":"resumed","seq":8,"at":1800057723}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',9,8,'{"type":"timed_out","seq":9,"at":1800662524,"name":"Bob"}');
INSERT INTO "notices" VALUES('fwkdxyhn4gptkdcw',10,8,'{"type":"over","seq":10,"at":1800662524,"winner":"Ann"}');
INSERT INTO "notices" VALUES('m52rmos647jflnbf',1,1,'{"type":"joined","seq":1,"at":1800835938,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('m52rmos647jflnbf',2,1,'{"type":"locked","seq":2,"at":1800835938,"name":"Ann","commitment":"fd568e4fc7aa1318b2e2832c060efbce2315c66146accf8e641380233fd1a7d9"}');
INSERT INTO "notices" VALUES('m52rmos647jflnbf',3,2,'{"type":"joined","seq":3,"at":1800835939,"name":"Bob","bot":null}');
INSERT INTO "notices" VALUES('otkirqj7uotsm3dy',1,2,'{"type":"joined","seq":1,"at":1800835940,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('otkirqj7uotsm3dy',2,2,'{"type":"joined","seq":2,"at":1800835940,"name":"Bob","bot":null}');
INSERT INTO "notices" VALUES('otkirqj7uotsm3dy',3,3,'{"type":"locked","seq":3,"at":1800835940,"name":"Ann","commitment":"5443fa59c4a2d8f789b631b2cf00f382fa1808f08090e363a37e721dea1a4e70"}');
INSERT INTO "notices" VALUES('otkirqj7uotsm3dy',4,4,'{"type":"locked","seq":4,"at":1800835940,"name":"Bob","commitment":"dc0bd74cfe5af3ac8f751ea87e0c3f02df0ab4e4a355ef4e8d818c9f8ccca094"}');
INSERT INTO "notices" VALUES('otkirqj7uotsm3dy',5,4,'{"type":"started","seq":5,"at":1800835940}');
INSERT INTO "notices" VALUES('otkirqj7uotsm3dy',6,5,'{"type":"paused","seq":6,"at":1800835941}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',1,1,'{"type":"joined","seq":1,"at":1798761600,"name":"Bot 1","bot":"weak"}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',2,3,'{"type":"joined","seq":2,"at":1798761601,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',3,3,'{"type":"joined","seq":3,"at":1798761601,"name":"\u0411\u043e\u0440\u044f","bot":null}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',4,3,'{"type":"joined","seq":4,"at":1798761601,"name":"Cat","bot":null}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',5,5,'{"type":"started","seq":5,"at":1798761603}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',6,6,'{"type":"joined","seq":6,"at":1798847999,"name":"Dan","bot":null}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',7,7,'{"type":"deadline","seq":7,"at":1798848009,"late":["Cat","Dan"]}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',8,13,'{"type":"pace","seq":8,"at":1798848110,"pace":{"start_players":3,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":5,"sleep_after":2}}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',9,15,'{"type":"deadline","seq":9,"at":1798934512,"late":["Cat","Dan"]}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',10,15,'{"type":"asleep","seq":10,"at":1798934512,"name":"Cat"}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',11,15,'{"type":"asleep","seq":11,"at":1798934512,"name":"Dan"}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',12,19,'{"type":"paused","seq":12,"at":1798934514}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',13,22,'{"type":"resumed","seq":13,"at":1799020916}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',14,23,'{"type":"deadline","seq":14,"at":1799107317,"late":["\u0411\u043e\u0440\u044f","Cat"]}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',15,29,'{"type":"removed","seq":15,"at":1799107318,"name":"Dan"}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',16,30,'{"type":"ended","seq":16,"at":1799107319}');
INSERT INTO "notices" VALUES('pymcpzgo7ovkmwk2',17,30,'{"type":"over","seq":17,"at":1799107319,"winner":null}');
INSERT INTO "notices" VALUES('vo47ax4elo335qyz',1,2,'{"type":"joined","seq":1,"at":1800662525,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('vo47ax4elo335qyz',2,2,'{"type":"joined","seq":2,"at":1800662525,"name":"Bob","bot":null}');
INSERT INTO "notices" VALUES('vo47ax4elo335qyz',3,2,'{"type":"joined","seq":3,"at":1800662525,"name":"Cat","bot":null}');
INSERT INTO "notices" VALUES('vo47ax4elo335qyz',4,3,'{"type":"finished","seq":4,"at":1800662526,"name":"Ann","outcome":"escaped","moves":3}');
INSERT INTO "notices" VALUES('vo47ax4elo335qyz',5,5,'{"type":"removed","seq":5,"at":1800662528,"name":"Cat"}');
INSERT INTO "notices" VALUES('vo47ax4elo335qyz',6,6,'{"type":"paused","seq":6,"at":1800662529}');
INSERT INTO "notices" VALUES('vo47ax4elo335qyz',7,7,'{"type":"resumed","seq":7,"at":1800663530}');
INSERT INTO "notices" VALUES('vo47ax4elo335qyz',8,8,'{"type":"over","seq":8,"at":1800749030,"winner":"Ann"}');
INSERT INTO "notices" VALUES('wqztp74drvluytzr',1,1,'{"type":"joined","seq":1,"at":1800835937,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('wqztp74drvluytzr',2,1,'{"type":"joined","seq":2,"at":1800835937,"name":"Bot 1","bot":"weak"}');
INSERT INTO "notices" VALUES('wqztp74drvluytzr',3,1,'{"type":"joined","seq":3,"at":1800835937,"name":"Bot 2","bot":"weak"}');
INSERT INTO "notices" VALUES('xocwi3qyhbhzqhqv',1,2,'{"type":"joined","seq":1,"at":1800835434,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('xocwi3qyhbhzqhqv',2,2,'{"type":"joined","seq":2,"at":1800835434,"name":"Bob","bot":null}');
INSERT INTO "notices" VALUES('xocwi3qyhbhzqhqv',3,2,'{"type":"joined","seq":3,"at":1800835434,"name":"Cat","bot":null}');
INSERT INTO "notices" VALUES('xocwi3qyhbhzqhqv',4,3,'{"type":"asleep","seq":4,"at":1800835435,"name":"Cat"}');
INSERT INTO "notices" VALUES('xocwi3qyhbhzqhqv',5,4,'{"type":"started","seq":5,"at":1800835436}');
INSERT INTO "notices" VALUES('xocwi3qyhbhzqhqv',6,5,'{"type":"joined","seq":6,"at":1800835937,"name":"Dan","bot":null}');
INSERT INTO "notices" VALUES('znyui2gtpoyjazay',1,2,'{"type":"joined","seq":1,"at":1800749031,"name":"Ann","bot":null}');
INSERT INTO "notices" VALUES('znyui2gtpoyjazay',2,2,'{"type":"joined","seq":2,"at":1800749031,"name":"Bob","bot":null}');
INSERT INTO "notices" VALUES('znyui2gtpoyjazay',3,2,'{"type":"joined","seq":3,"at":1800749031,"name":"Bot","bot":"weak"}');
INSERT INTO "notices" VALUES('znyui2gtpoyjazay',4,3,'{"type":"started","seq":4,"at":1800749031}');
INSERT INTO "notices" VALUES('znyui2gtpoyjazay',5,5,'{"type":"deadline","seq":5,"at":1800835433,"late":["Bob"]}');
CREATE TABLE parts (
	game_id TEXT NOT NULL, 
	"key" TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (game_id, "key")
);
INSERT INTO "parts" VALUES('pymcpzgo7ovkmwk2','cow','{}');
INSERT INTO "parts" VALUES('pymcpzgo7ovkmwk2','program:0','{"steps":[{"move":"N"}]}');
INSERT INTO "parts" VALUES('pymcpzgo7ovkmwk2','table','{"over":true,"paused":false,"notices":17,"seats":[{"number":0,"name":"Bot 1","bot":"weak","pilot":null,"explore":0,"seq":15,"moved_seq":7,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798761600},{"number":1,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":15,"moved_seq":2,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1798761601},{"number":2,"name":"\u0411\u043e\u0440\u044f","bot":null,"pilot":null,"explore":0,"seq":15,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":1,"touched_at":1798761601},{"number":3,"name":"Cat","bot":null,"pilot":null,"explore":0,"seq":15,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":1,"touched_at":1798761601},{"number":4,"name":"Dan","bot":null,"pilot":null,"explore":0,"seq":14,"moved_seq":9,"left":true,"has_ordered":false,"asleep":true,"missed":2,"touched_at":1798847999}],"clock":{"pace":{"start_players":3,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":5,"sleep_after":2},"started":true,"deadline_at":null,"burst_left":0},"game":{"round":15,"over":true,"winner":null,"players":{"Bot 1":{"at":"F8","compass":"SW","arrows":1,"axe":false,"ring":null},"Ann":{"at":"E10","compass":"SW","arrows":0,"axe":false,"ring":null},"\u0411\u043e\u0440\u044f":{"at":"J1","compass":"NW","arrows":5,"axe":false,"ring":null},"Cat":{"at":"G5","compass":"SE","arrows":5,"axe":false,"ring":null},"Dan":{"at":null,"compass":"WS","arrows":0,"axe":false,"ring":null,"left":true}},"beasts":[{"kind":"bear","at":"I1","compass":"EN","ring":"true"},{"kind":"nazgul","at":"A5","heading":"S"},{"kind":"gollum","at":"I3"},{"kind":"cow","at":"B12"}],"floor":{"E1":{"arrows":1,"axes":0,"rings":[]},"G1":{"arrows":3,"axes":0,"rings":[]},"D2":{"arrows":3,"axes":0,"rings":[]},"A3":{"arrows":1,"axes":0,"rings":[]},"B3":{"arrows":1,"axes":0,"rings":[]},"G3":{"arrows":2,"axes":0,"rings":[]},"A4":{"arrows":1,"axes":0,"rings":[]},"B4":{"arrows":0,"axes":0,"rings":["false"]},"C4":{"arrows":1,"axes":0,"rings":[]},"C5":{"arrows":1,"axes":0,"rings":[]},"E5":{"arrows":0,"axes":0,"rings":["false"]},"C6":{"arrows":1,"axes":0,"rings":[]},"E6":{"arrows":1,"axes":0,"rings":[]},"F6":{"arrows":1,"axes":0,"rings":[]},"F7":{"arrows":1,"axes":0,"rings":[]},"I8":{"arrows":1,"axes":0,"rings":[]},"I10":{"arrows":1,"axes":0,"rings":[]},"A11":{"arrows":1,"axes":0,"rings":[]},"I11":{"arrows":0,"axes":1,"rings":[]},"B12":{"arrows":2,"axes":0,"rings":[]},"J12":{"arrows":0,"axes":1,"rings":[]},"H13":{"arrows":1,"axes":0,"rings":[]}},"options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"draws":51,"cow_cursor":0,"seats":[{"name":"Bot 1","cursor":1,"stops":["death"]},{"name":"Ann","cursor":24,"stops":[]},{"name":"\u0411\u043e\u0440\u044f","cursor":2,"stops":["wall","death"]},{"name":"Cat","cursor":0,"stops":["find","death"]},{"name":"Dan","cursor":0,"stops":["death"]}]}}');
INSERT INTO "parts" VALUES('pymcpzgo7ovkmwk2','setup','{"game":"ring","mode":"group","labyrinth":{"map":"format = 1\ngame = \"ring\"\nsurface = \"cylinder\"\ngrid = ''''''\n+---+---+---+---+---+---+---+---+---+---+\n                    |\n+---+   +---+   +---+   +   +---+   +---+\n| # |   |       |                   | # |\n+---+   +   +---+   +   +---+---+   +---+\n        |           |         v |   |\n+---+   +   +---+   +   +---+---+   +   +\n|   |       |                   |       |\n+   +   +---+   +---+   +---+   +   +   +\n|                   |       |       |   |\n+   +---+---+---+   +---+   +   +   +   +\n                |           |   |   |\n+   +   +   +   +   +---+---+   +   +   +\n|   |   |   |           |       |   |   |\n+   +   +   +---+   +   +   +   +   +   +\n    |                           |   |\n+   +---+   +---+---+---+---+   +   +---+\n                                |\n+---+   +   +---+---+   +   +   +---+   +\n|               |                   |   |\n+   +---+---+   +   +---+---+   +   +   +\n    | o\n+---+   +   +---+   +---+   +   +   +---+\n    |       |           | v |   |\n+   +   +---+   +   +---+---+   +---+---+\n|               |               | # | # |\n+---+---+---+---+---+---+---+---+---+---+\n''''''\nthings = [\n  { at = \"G1\", arrows = 3 },\n  { at = \"D2\", arrows = 3 },\n  { at = \"G3\", arrows = 2 },\n  { at = \"B4\", rings = [\"false\"] },\n  { at = \"E5\", rings = [\"false\"] },\n  { at = \"H5\", rings = [\"true\"] },\n  { at = \"I11\", axes = 1 },\n  { at = \"B12\", arrows = 2 },\n  { at = \"J12\", axes = 1 },\n]\nbeasts = [\n  { at = \"H7\", kind = \"bear\", compass = \"EN\" },\n  { at = \"I9\", kind = \"nazgul\", heading = \"N\" },\n  { at = \"C11\", kind = \"gollum\" },\n  { at = \"E11\", kind = \"cow\" },\n]\n","options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"seed":"57a3170f71ba1202582d60c554b83788","uploaded":true,"commitment":"3be3c34c71401a140873574e5f80a63e15f601eb8d940e6b058a86a257ffc4f4"},"organiser":"referee","created_at":1798761600,"title":"bursts","preset":null,"public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":100,"closes_at":null,"pace":{"start_players":3,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":5,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('pymcpzgo7ovkmwk2','origin','{"request":null}');
INSERT INTO "parts" VALUES('pymcpzgo7ovkmwk2','program:1','{"steps":[{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"},{"move":"N"},{"move":"E"},{"move":"S"},{"move":"W"}]}');
INSERT INTO "parts" VALUES('pymcpzgo7ovkmwk2','program:2','{"steps":[{"move":"E"},{"move":"E"}]}');
INSERT INTO "parts" VALUES('fwkdxyhn4gptkdcw','table','{"over":true,"paused":false,"notices":10,"rematch":null}');
INSERT INTO "parts" VALUES('fwkdxyhn4gptkdcw','setup','{"game":"treasure","mode":"duel","labyrinth":null,"organiser":"referee","created_at":1799107319,"title":"duel","preset":"standard","public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":2,"closes_at":null,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"any","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('fwkdxyhn4gptkdcw','origin','{"request":null}');
INSERT INTO "parts" VALUES('fwkdxyhn4gptkdcw','seat:0','{"seat":{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":4,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1799884921},"run":{"cell":3,"lives":5,"full_lives":5,"monsters_bite":"always","moves":3,"treasures":0,"round":3,"outcome":"escaped","kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('fwkdxyhn4gptkdcw','seat:1','{"seat":{"number":1,"name":"Bob","bot":null,"pilot":null,"explore":0,"seq":2,"moved_seq":0,"left":true,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800662524},"run":{"cell":0,"lives":5,"full_lives":5,"monsters_bite":"always","moves":0,"treasures":0,"round":1,"outcome":"resigned","kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('fwkdxyhn4gptkdcw','labyrinth:0','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"4d97bc9adb424bf6368a7a96789eee81","uploaded":true,"commitment":"ceeff6fa756867c8dd75b174f7cdb6411cb82ebf9e96268e0cff0807216ab677"}');
INSERT INTO "parts" VALUES('fwkdxyhn4gptkdcw','labyrinth:1','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"3b376e3558213c06ac2743be8d01781b","uploaded":true,"commitment":"8241576a4b5b775ea962b31ab5b34feadd8ce33c984a99d21c4a298b214f42ff"}');
INSERT INTO "parts" VALUES('vo47ax4elo335qyz','table','{"over":true,"paused":false,"notices":8,"options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"}}');
INSERT INTO "parts" VALUES('vo47ax4elo335qyz','setup','{"game":"treasure","mode":"race","labyrinth":{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"dc5ee28c9fb5adaf7da35f47b168bea4","uploaded":true,"commitment":"624b0d5ce5e895b10ada181096da0951fd77b9f05fc7654c8a1f8e9bf22c2c07"},"organiser":"referee","created_at":1800662524,"title":"race","preset":null,"public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":1000,"closes_at":1800748924,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('vo47ax4elo335qyz','origin','{"request":null}');
INSERT INTO "parts" VALUES('vo47ax4elo335qyz','seat:0','{"seat":{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":4,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800662526},"run":{"cell":3,"lives":5,"full_lives":5,"monsters_bite":"always","moves":3,"treasures":0,"round":3,"outcome":"escaped","kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('vo47ax4elo335qyz','seat:1','{"seat":{"number":1,"name":"Bob","bot":null,"pilot":null,"explore":0,"seq":3,"moved_seq":0,"left":true,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800749030},"run":{"cell":1,"lives":5,"full_lives":5,"monsters_bite":"always","moves":1,"treasures":0,"round":2,"outcome":"resigned","kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('vo47ax4elo335qyz','seat:2','{"seat":{"number":2,"name":"Cat","bot":null,"pilot":null,"explore":0,"seq":2,"moved_seq":0,"left":true,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800662528},"run":{"cell":0,"lives":5,"full_lives":5,"monsters_bite":"always","moves":0,"treasures":0,"round":1,"outcome":"resigned","kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('znyui2gtpoyjazay','cow','{}');
INSERT INTO "parts" VALUES('znyui2gtpoyjazay','table','{"over":false,"paused":false,"notices":5,"seats":[{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":7,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1800749031},{"number":1,"name":"Bob","bot":null,"pilot":null,"explore":0,"seq":7,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":1,"touched_at":1800749031},{"number":2,"name":"Bot","bot":"weak","pilot":null,"explore":0,"seq":7,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1800749031}],"clock":{"pace":{"start_players":1,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"started":true,"deadline_at":null,"burst_left":13},"game":{"round":7,"over":false,"winner":null,"players":{"Ann":{"at":"A1","compass":"NE","arrows":5,"axe":false,"ring":null},"Bob":{"at":"A2","compass":"NE","arrows":5,"axe":false,"ring":null},"Bot":{"at":"B2","compass":"NE","arrows":5,"axe":false,"ring":null}},"beasts":[],"floor":{"B1":{"arrows":0,"axes":0,"rings":["true"]}},"options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"draws":0,"cow_cursor":0,"seats":[{"name":"Ann","cursor":7,"stops":[]},{"name":"Bob","cursor":0,"stops":["death"]},{"name":"Bot","cursor":1,"stops":["death"]}]}}');
INSERT INTO "parts" VALUES('znyui2gtpoyjazay','setup','{"game":"ring","mode":"group","labyrinth":{"map":"format = 1\ngame = \"ring\"\ngrid = ''''''\n+---+---+---+---+\n|         o |   |\n+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n''''''\nthings = [ { at = \"B1\", rings = [\"true\"] } ]\nstarts = [ { at = \"A1\", compass = \"NE\" }, { at = \"A2\", compass = \"NE\" }, { at = \"B2\", compass = \"NE\" } ]\n","options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"seed":"46bbc22007739acd0a854e924f8abf21","uploaded":true,"commitment":"46ee72f6517a7ca443fe725e242cef2c81dd6e318708b45f05439249d7dee7f6"},"organiser":"referee","created_at":1800749030,"title":"mid-burst","preset":null,"public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":100,"closes_at":null,"pace":{"start_players":1,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('znyui2gtpoyjazay','origin','{"request":null}');
INSERT INTO "parts" VALUES('znyui2gtpoyjazay','program:2','{"steps":[{"move":"S"}]}');
INSERT INTO "parts" VALUES('znyui2gtpoyjazay','program:0','{"steps":[{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true}]}');
INSERT INTO "parts" VALUES('xocwi3qyhbhzqhqv','cow','{}');
INSERT INTO "parts" VALUES('xocwi3qyhbhzqhqv','table','{"over":false,"paused":false,"notices":6,"seats":[{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1800835434},{"number":1,"name":"Bob","bot":null,"pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800835434},{"number":2,"name":"Cat","bot":null,"pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":false,"asleep":true,"missed":0,"touched_at":1800835434},{"number":3,"name":"Dan","bot":null,"pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800835937}],"clock":{"pace":{"start_players":1,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"started":true,"deadline_at":1800921836,"burst_left":0},"game":{"round":0,"over":false,"winner":null,"players":{"Ann":{"at":"A1","compass":"NE","arrows":5,"axe":false,"ring":null},"Bob":{"at":"A2","compass":"NE","arrows":5,"axe":false,"ring":null},"Cat":{"at":"B2","compass":"NE","arrows":5,"axe":false,"ring":null},"Dan":{"at":"D1","compass":"NE","arrows":5,"axe":false,"ring":null}},"beasts":[],"floor":{"B1":{"arrows":0,"axes":0,"rings":["true"]}},"options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"draws":2,"cow_cursor":0,"seats":[{"name":"Ann","cursor":0,"stops":["death"]},{"name":"Bob","cursor":0,"stops":["death"]},{"name":"Cat","cursor":0,"stops":["death"]},{"name":"Dan","cursor":0,"stops":["death"]}]}}');
INSERT INTO "parts" VALUES('xocwi3qyhbhzqhqv','setup','{"game":"ring","mode":"group","labyrinth":{"map":"format = 1\ngame = \"ring\"\ngrid = ''''''\n+---+---+---+---+\n|         o |   |\n+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n''''''\nthings = [ { at = \"B1\", rings = [\"true\"] } ]\nstarts = [ { at = \"A1\", compass = \"NE\" }, { at = \"A2\", compass = \"NE\" }, { at = \"B2\", compass = \"NE\" } ]\n","options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"seed":"9ee849b6562729a77f95eeb58028269f","uploaded":true,"commitment":"86783fea4995bba67da5c35599f7d51a0dd0bdab7e88a762759350537a7ea26f"},"organiser":"referee","created_at":1800835433,"title":"deadline","preset":null,"public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":100,"closes_at":null,"pace":{"start_players":1,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('xocwi3qyhbhzqhqv','origin','{"request":null}');
INSERT INTO "parts" VALUES('xocwi3qyhbhzqhqv','program:0','{"steps":[{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true},{"wait":true}]}');
INSERT INTO "parts" VALUES('wqztp74drvluytzr','cow','{}');
INSERT INTO "parts" VALUES('wqztp74drvluytzr','program:0','{"steps":[{"wait":true}]}');
INSERT INTO "parts" VALUES('wqztp74drvluytzr','program:1','{"steps":[{"move":"N"}]}');
INSERT INTO "parts" VALUES('wqztp74drvluytzr','program:2','{"steps":[{"move":"W"}]}');
INSERT INTO "parts" VALUES('wqztp74drvluytzr','table','{"over":false,"paused":false,"notices":3,"seats":[{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1800835937},{"number":1,"name":"Bot 1","bot":"weak","pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1800835937},{"number":2,"name":"Bot 2","bot":"weak","pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":true,"asleep":false,"missed":0,"touched_at":1800835937}],"clock":{"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"started":false,"deadline_at":null,"burst_left":0},"game":{"round":0,"over":false,"winner":null,"players":{"Ann":{"at":"A1","compass":"NE","arrows":5,"axe":false,"ring":null},"Bot 1":{"at":"A2","compass":"NE","arrows":5,"axe":false,"ring":null},"Bot 2":{"at":"B2","compass":"NE","arrows":5,"axe":false,"ring":null}},"beasts":[],"floor":{"B1":{"arrows":0,"axes":0,"rings":["true"]}},"options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"draws":0,"cow_cursor":0,"seats":[{"name":"Ann","cursor":0,"stops":["death"]},{"name":"Bot 1","cursor":0,"stops":["death"]},{"name":"Bot 2","cursor":0,"stops":["death"]}]}}');
INSERT INTO "parts" VALUES('wqztp74drvluytzr','setup','{"game":"ring","mode":"group","labyrinth":{"map":"format = 1\ngame = \"ring\"\ngrid = ''''''\n+---+---+---+---+\n|         o |   |\n+---+---+---+---+\n|   |   |   |   |\n+---+---+---+---+\n''''''\nthings = [ { at = \"B1\", rings = [\"true\"] } ]\nstarts = [ { at = \"A1\", compass = \"NE\" }, { at = \"A2\", compass = \"NE\" }, { at = \"B2\", compass = \"NE\" } ]\n","options":{"arrows":5,"nazgul_pace":1,"gollum_pace":1,"gollum_hunts":"anyone","compass_on_landing":"keep","bear_can_end":false},"seed":"02fb62e9fba23d3eced22682dbcb0a52","uploaded":true,"commitment":"a5a1b5ade4ddf09b31c223517fe798b3b29c6da87d71e876d34924f0529ba03e"},"organiser":"player","created_at":1800835937,"title":"lobby","preset":null,"public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":100,"closes_at":null,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"standard","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('wqztp74drvluytzr','origin','{"request":null}');
INSERT INTO "parts" VALUES('m52rmos647jflnbf','labyrinth:0','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"f150ac6db52cd7ef1bf290ed7dce9361","uploaded":true,"commitment":"fd568e4fc7aa1318b2e2832c060efbce2315c66146accf8e641380233fd1a7d9"}');
INSERT INTO "parts" VALUES('m52rmos647jflnbf','seat:0','{"seat":{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800835938},"run":null}');
INSERT INTO "parts" VALUES('m52rmos647jflnbf','table','{"over":false,"paused":false,"notices":3,"rematch":null}');
INSERT INTO "parts" VALUES('m52rmos647jflnbf','setup','{"game":"treasure","mode":"duel","labyrinth":null,"organiser":"player","created_at":1800835938,"title":"drawing","preset":"standard","public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":2,"closes_at":null,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"any","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('m52rmos647jflnbf','origin','{"request":null}');
INSERT INTO "parts" VALUES('m52rmos647jflnbf','seat:1','{"seat":{"number":1,"name":"Bob","bot":null,"pilot":null,"explore":0,"seq":0,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800835939},"run":null}');
INSERT INTO "parts" VALUES('otkirqj7uotsm3dy','table','{"over":false,"paused":true,"notices":6,"rematch":null}');
INSERT INTO "parts" VALUES('otkirqj7uotsm3dy','setup','{"game":"treasure","mode":"duel","labyrinth":null,"organiser":"referee","created_at":1800835939,"title":"paused","preset":"standard","public":false,"open_log":false,"paper":false,"autopilot":false,"max_seats":2,"closes_at":null,"pace":{"start_players":4,"start_after_s":86400,"round_deadline_s":86400,"burst_rounds":20,"sleep_after":2},"terms":{"name":"any","largest":null,"extra_lives":[0,0],"run_deadline_s":604800}}');
INSERT INTO "parts" VALUES('otkirqj7uotsm3dy','origin','{"request":null}');
INSERT INTO "parts" VALUES('otkirqj7uotsm3dy','seat:0','{"seat":{"number":0,"name":"Ann","bot":null,"pilot":null,"explore":0,"seq":1,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800835941},"run":{"cell":0,"lives":5,"full_lives":5,"monsters_bite":"always","moves":0,"treasures":0,"round":0,"outcome":null,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('otkirqj7uotsm3dy','seat:1','{"seat":{"number":1,"name":"Bob","bot":null,"pilot":null,"explore":0,"seq":1,"moved_seq":0,"left":false,"has_ordered":false,"asleep":false,"missed":0,"touched_at":1800835941},"run":{"cell":0,"lives":5,"full_lives":5,"monsters_bite":"always","moves":0,"treasures":0,"round":0,"outcome":null,"kit":{"bomb":3,"ladder":1,"shield":0,"lantern":0,"compass":0,"thread":0},"stops":{"hurt":true,"find":false},"broken":[],"destroyed":[],"spent":[]}}');
INSERT INTO "parts" VALUES('otkirqj7uotsm3dy','labyrinth:0','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"aa3869aebda08f4120b48c54774dcfaa","uploaded":true,"commitment":"5443fa59c4a2d8f789b631b2cf00f382fa1808f08090e363a37e721dea1a4e70"}');
INSERT INTO "parts" VALUES('otkirqj7uotsm3dy','labyrinth:1','{"map":"format = 1\ngame = \"treasure\"\ngrid = ''''''\n+---+---+---+---+\n| x           o |\n+   +---+---+---+\n| c |   |   |   |\n+---+---+---+---+\n''''''\n","options":{"lives":5,"bombs":3,"ladders":1,"monsters_bite":"always"},"seed":"bd83e283802acefe5c6930ca4a0a5893","uploaded":true,"commitment":"dc0bd74cfe5af3ac8f751ea87e0c3f02df0ab4e4a355ef4e8d818c9f8ccca094"}');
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
INSERT INTO "reports" VALUES('fwkdxyhn4gptkdcw',0,1,4,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('fwkdxyhn4gptkdcw',0,4,5,'[{"round":1,"step":{"move":"E"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":1}]},{"round":2,"step":{"move":"E"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":2}]},{"round":3,"step":{"move":"E"},"events":[{"type":"arrived","on":"exit"},{"type":"escaped","moves":3}]}]',NULL);
INSERT INTO "reports" VALUES('fwkdxyhn4gptkdcw',1,1,4,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('fwkdxyhn4gptkdcw',1,2,8,'[{"round":1,"step":null,"events":[{"type":"resigned"}]}]',NULL);
INSERT INTO "reports" VALUES('otkirqj7uotsm3dy',0,1,4,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('otkirqj7uotsm3dy',1,1,4,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,1,7,'[{"round":1,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,2,8,'[{"round":2,"step":{"move":"E"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,3,9,'[{"round":3,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,4,10,'[{"round":4,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,5,11,'[{"round":5,"step":{"move":"E"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"beast_near"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,6,15,'[{"round":6,"step":{"move":"W"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,7,16,'[{"round":7,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"died"}]}]','{"7":{"name":"Bot 1","at":"A8","cause":"caught","by":"gollum","by_name":null}}');
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,9,20,'[{"round":8,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":9,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,10,23,'[{"round":10,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,11,24,'[{"round":11,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,12,25,'[{"round":12,"step":{"move":"N"},"kit":{"arrows":1,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"found","arrows":1,"axes":0,"rings":0}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,13,26,'[{"round":13,"step":{"move":"N"},"kit":{"arrows":1,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,14,27,'[{"round":14,"step":{"move":"E"},"kit":{"arrows":1,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',0,15,30,'[{"round":15,"step":null,"kit":{"arrows":1,"axe":false,"ring":false},"events":[{"type":"game_over","winner":null}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,1,7,'[{"round":1,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"},{"type":"beast_near"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,2,8,'[{"round":2,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"died"}]}]','{"2":{"name":"Ann","at":"J9","cause":"walked_into","by":"nazgul","by_name":null}}');
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,3,9,'[{"round":3,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,4,10,'[{"round":4,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"},{"type":"sees_someone"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,5,11,'[{"round":5,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,6,15,'[{"round":6,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,7,16,'[{"round":7,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,9,20,'[{"round":8,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]},{"round":9,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,10,23,'[{"round":10,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,11,24,'[{"round":11,"step":{"move":"S"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,12,25,'[{"round":12,"step":{"move":"W"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,13,26,'[{"round":13,"step":{"move":"N"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,14,27,'[{"round":14,"step":{"move":"E"},"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',1,15,30,'[{"round":15,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"game_over","winner":null}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,1,7,'[{"round":1,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,2,8,'[{"round":2,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"},{"type":"stopped","on":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,3,9,'[{"round":3,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,4,10,'[{"round":4,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,5,11,'[{"round":5,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,6,15,'[{"round":6,"step":{"move":"E"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,7,16,'[{"round":7,"step":{"move":"E"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"passed"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,9,20,'[{"round":8,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]},{"round":9,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,10,23,'[{"round":10,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,11,24,'[{"round":11,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,12,25,'[{"round":12,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,13,26,'[{"round":13,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,14,27,'[{"round":14,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"sees_someone"},{"type":"beast_near"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',2,15,30,'[{"round":15,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"game_over","winner":null}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,1,7,'[{"round":1,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,2,8,'[{"round":2,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"beast_near"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,3,9,'[{"round":3,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"beast_near"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,4,10,'[{"round":4,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,5,11,'[{"round":5,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,6,15,'[{"round":6,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,7,16,'[{"round":7,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,9,20,'[{"round":8,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]},{"round":9,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,10,23,'[{"round":10,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,11,24,'[{"round":11,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,12,25,'[{"round":12,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,13,26,'[{"round":13,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,14,27,'[{"round":14,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',3,15,30,'[{"round":15,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"game_over","winner":null}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,1,7,'[{"round":1,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"sees_someone"},{"type":"beast_near"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,2,8,'[{"round":2,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"died"}]}]','{"2":{"name":"Dan","at":"J10","cause":"caught","by":"nazgul","by_name":null}}');
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,3,9,'[{"round":3,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,4,10,'[{"round":4,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,5,11,'[{"round":5,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,6,15,'[{"round":6,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"sees_someone"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,7,16,'[{"round":7,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"sees_someone"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,9,20,'[{"round":8,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"sees_someone"},{"type":"beast_near"}]},{"round":9,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"died"}]}]','{"9":{"name":"Dan","at":"A6","cause":"caught","by":"gollum","by_name":null}}');
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,10,23,'[{"round":10,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,11,24,'[{"round":11,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"sees_someone"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,12,25,'[{"round":12,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"sees_someone"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,13,26,'[{"round":13,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"},{"type":"sees_someone"}]}]',NULL);
INSERT INTO "reports" VALUES('pymcpzgo7ovkmwk2',4,14,27,'[{"round":14,"step":null,"kit":{"arrows":0,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('vo47ax4elo335qyz',0,1,2,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('vo47ax4elo335qyz',0,4,3,'[{"round":1,"step":{"move":"E"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":1}]},{"round":2,"step":{"move":"E"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":2}]},{"round":3,"step":{"move":"E"},"events":[{"type":"arrived","on":"exit"},{"type":"escaped","moves":3}]}]',NULL);
INSERT INTO "reports" VALUES('vo47ax4elo335qyz',1,1,2,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('vo47ax4elo335qyz',1,2,4,'[{"round":1,"step":{"move":"E"},"events":[{"type":"arrived","on":"empty"},{"type":"here","walls":"NS","lives":5,"bombs":3,"ladders":1,"moves":1}]}]',NULL);
INSERT INTO "reports" VALUES('vo47ax4elo335qyz',1,3,8,'[{"round":2,"step":null,"events":[{"type":"resigned"}]}]',NULL);
INSERT INTO "reports" VALUES('vo47ax4elo335qyz',2,1,2,'[{"round":0,"step":null,"events":[{"type":"here","walls":"NW","lives":5,"bombs":3,"ladders":1,"moves":0}]}]',NULL);
INSERT INTO "reports" VALUES('vo47ax4elo335qyz',2,2,5,'[{"round":1,"step":null,"events":[{"type":"resigned"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',0,1,5,'[{"round":1,"step":{"wait":true},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',0,2,6,'[{"round":2,"step":{"wait":true},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',0,3,7,'[{"round":3,"step":{"wait":true},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',0,4,8,'[{"round":4,"step":{"wait":true},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',0,5,9,'[{"round":5,"step":{"wait":true},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',0,6,10,'[{"round":6,"step":{"wait":true},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',0,7,11,'[{"round":7,"step":{"wait":true},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',1,1,5,'[{"round":1,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',1,2,6,'[{"round":2,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',1,3,7,'[{"round":3,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',1,4,8,'[{"round":4,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',1,5,9,'[{"round":5,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',1,6,10,'[{"round":6,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',1,7,11,'[{"round":7,"step":null,"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"idle"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',2,1,5,'[{"round":1,"step":{"move":"S"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',2,2,6,'[{"round":2,"step":{"move":"N"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',2,3,7,'[{"round":3,"step":{"move":"W"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',2,4,8,'[{"round":4,"step":{"move":"E"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',2,5,9,'[{"round":5,"step":{"move":"E"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',2,6,10,'[{"round":6,"step":{"move":"S"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
INSERT INTO "reports" VALUES('znyui2gtpoyjazay',2,7,11,'[{"round":7,"step":{"move":"S"},"kit":{"arrows":5,"axe":false,"ring":false},"events":[{"type":"wall"}]}]',NULL);
CREATE TABLE settings (
	name TEXT NOT NULL, 
	value TEXT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "settings" VALUES('secret','2acec4ddb438b1bbf51a77bfd9e506b6531a0b9ec29656129764167074f89067');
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
INSERT INTO "tokens" VALUES('fwkdxyhn4gptkdcw','2540b9b37d6426484690f54da363146d',-1);
INSERT INTO "tokens" VALUES('m52rmos647jflnbf','069dda808b4396863d1ca43b4c9fb111',-1);
INSERT INTO "tokens" VALUES('m52rmos647jflnbf','edc132333f45f592f9d317041de72ae7',0);
INSERT INTO "tokens" VALUES('otkirqj7uotsm3dy','3527a05e70adf133f2dd584d537e3896',-1);
INSERT INTO "tokens" VALUES('pymcpzgo7ovkmwk2','a98669d12e45a0ed1dc185023aca0de4',-1);
INSERT INTO "tokens" VALUES('vo47ax4elo335qyz','3a8999a7c1ce5c34b8773b6e45791bce',-1);
INSERT INTO "tokens" VALUES('wqztp74drvluytzr','62f5f7ff80c7c0d09da9ebef12346c63',-1);
INSERT INTO "tokens" VALUES('wqztp74drvluytzr','8fb790ee4fd5860839719d82c0b467ca',0);
INSERT INTO "tokens" VALUES('xocwi3qyhbhzqhqv','684b1e8039a7440cfb197952ea30753d',-1);
INSERT INTO "tokens" VALUES('znyui2gtpoyjazay','43f43ef17c1bad6156f974b8b4dd3e7c',-1);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_listed ON games (updated_at) WHERE listing IS NOT NULL;
CREATE UNIQUE INDEX entries_key ON entries (game_id, "key");
CREATE INDEX telegram_follows_game ON telegram_follows (game_id);
CREATE INDEX telegram_follows_wake ON telegram_follows (wake_at);
CREATE UNIQUE INDEX telegram_links_hash ON telegram_links (hash);
COMMIT;
