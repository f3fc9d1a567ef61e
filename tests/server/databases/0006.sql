BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0006');
CREATE TABLE browsers (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	label TEXT NOT NULL, 
	linked_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE calls (
	code TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	number BIGINT NOT NULL, 
	PRIMARY KEY (code, seat), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE TABLE entries (
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('HP7PD8',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('HP7PD8',1,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',2,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',3,'{"kind":"move","move":{"do":"play","table":"k11 b11 o11 r11, k10 b10 r10, k9 o9 r9, k6 b6 o6 r6, k7 o7 r7, b13 o13 J"}}');
INSERT INTO "entries" VALUES('HP7PD8',4,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',5,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',6,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',7,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',8,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',9,'{"kind":"move","move":{"do":"play","table":"k11 b11 o11 r11, k10 b10 r10, k9 o9 r9, k6 b6 o6 r6, k7 o7 r7, b13 o13 J, k3 b3 o3"}}');
INSERT INTO "entries" VALUES('HP7PD8',10,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',11,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',12,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',13,'{"kind":"chat","name":"Zo\u00eb","text":"Sch\u00f6n gespielt!","nonce":null}');
INSERT INTO "entries" VALUES('HP7PD8',14,'{"kind":"deal","secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","mixed":[]}');
INSERT INTO "entries" VALUES('HP7PD8',15,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',16,'{"kind":"move","move":{"do":"play","table":"k9 k10 k11 k12, k7 b7 o7, k4 b4 o4 r4, r4 r5 r6, b9 J b11 b12"}}');
INSERT INTO "entries" VALUES('HP7PD8',17,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('HP7PD8',18,'{"kind":"hint","seat":1,"level":1}');
CREATE TABLE holders (
	code TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (code, device), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "holders" VALUES('HP7PD8','67ed94c6151107f33182a2d18935b456dd8bf896d78b1d7b459d03d780e56231');
CREATE TABLE link_codes (
	browser TEXT NOT NULL, 
	label TEXT NOT NULL, 
	code_hash TEXT NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (browser)
);
CREATE TABLE notes (
	code TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	written_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, seat, kind), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES('HP7PD8',0,'attended',1.79828377378802919386e+09,'{}');
INSERT INTO "notes" VALUES('HP7PD8',0,'absence',1.79828377378793525694e+09,'{"device":"67ed94c6151107f33182a2d18935b456dd8bf896d78b1d7b459d03d780e56231","since":1798283773.7878737}');
INSERT INTO "notes" VALUES('HP7PD8',0,'desk',1.79828377364694237706e+09,'{"order":[2,null,1]}');
INSERT INTO "notes" VALUES('HP7PD8',1,'draft',1.79828377367006134982e+09,'{"step":17,"draft":{"table":"k9 k10 k11 k12, k7 b7 o7, k4 b4 o4 r4, r4 r5 r6, b9 J b11 b12"}}');
CREATE TABLE profiles (
	person TEXT NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (person)
);
CREATE TABLE push_keys (
	id INTEGER NOT NULL, 
	private TEXT NOT NULL, 
	public TEXT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE push_subscriptions (
	browser TEXT NOT NULL, 
	endpoint TEXT NOT NULL, 
	p256dh TEXT NOT NULL, 
	auth TEXT NOT NULL, 
	language TEXT NOT NULL, 
	site TEXT NOT NULL, 
	PRIMARY KEY (browser)
);
CREATE TABLE results (
	match_id TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	person TEXT NOT NULL, 
	code TEXT, 
	body TEXT NOT NULL, 
	PRIMARY KEY (match_id, seat), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE SET NULL
);
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	length INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	status TEXT NOT NULL, 
	runner TEXT, 
	updated_at DOUBLE NOT NULL, wake_at DOUBLE, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('HP7PD8',23,19,'{"format":2,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":"auto","jokers":"auto","rack_size":32,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"bank","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"round-each","rounds":3,"target":500},"next_secret":"d939926f05444b0f4495fb9629ecbfa80d99a8ec1a20d06800ca5a3d5f4fd276","seats":[{"name":"Zoë","bot":null,"device":"67ed94c6151107f33182a2d18935b456dd8bf896d78b1d7b459d03d780e56231","key":"AGtArzpRDviV5q9oLhoUX5yZ","host":true,"stand_in":false,"ready":false,"entropy":"41254b6a490e191fce2e92d179c88540","used_key":null,"chose_stand_in":false,"vacated":false,"shared":false,"face":null},{"name":"Bob","bot":null,"device":"67ed94c6151107f33182a2d18935b456dd8bf896d78b1d7b459d03d780e56231","key":"yklpnTfV5TPJyZiNZVeQ1A8t","host":false,"stand_in":false,"ready":false,"entropy":"41254b6a490e191fce2e92d179c88540","used_key":null,"chose_stand_in":false,"vacated":false,"shared":false,"face":null},{"name":"Widget","bot":"easy","device":null,"key":null,"host":false,"stand_in":false,"ready":false,"entropy":null,"used_key":null,"chose_stand_in":false,"vacated":false,"shared":false,"face":null}],"hints":true,"paused":true,"starting":false,"rematch":null,"clock":{"seat":1,"allowed":620.0,"since":null,"spent":9.280288934707642,"banks":[600.0,600.0,600.0]},"round":2,"to_move":1,"deserted":false,"pace":"normal","removed":[],"expected":null}','playing',NULL,1.7982837736476225853e+09,NULL);
CREATE TABLE runners (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runners" VALUES('1c64feccc26cda63',1.79828377389133334156e+09,1.79828377389133334156e+09);
CREATE TABLE sheet_keepers (
	code TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (code, device), 
	FOREIGN KEY(code) REFERENCES sheets (code) ON DELETE CASCADE
);
CREATE TABLE sheets (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	token_hash TEXT, 
	updated_at DOUBLE NOT NULL, read_at DOUBLE, 
	PRIMARY KEY (code)
);
CREATE TABLE uncounted (
	code TEXT NOT NULL, 
	PRIMARY KEY (code), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
CREATE INDEX ix_rooms_runner ON rooms (runner);
CREATE INDEX ix_holders_device ON holders (device);
CREATE INDEX ix_sheet_keepers_device ON sheet_keepers (device);
CREATE INDEX ix_browsers_person ON browsers (person);
CREATE INDEX ix_link_codes_code_hash ON link_codes (code_hash);
CREATE INDEX ix_rooms_wake_at ON rooms (wake_at) WHERE wake_at IS NOT NULL;
CREATE INDEX ix_push_subscriptions_endpoint ON push_subscriptions (endpoint);
CREATE INDEX ix_results_person ON results (person);
CREATE INDEX ix_results_code ON results (code);
COMMIT;
