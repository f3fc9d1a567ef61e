BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0003');
CREATE TABLE browsers (
	id TEXT NOT NULL, 
	person TEXT NOT NULL, 
	label TEXT NOT NULL, 
	linked_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE entries (
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('V84H7N',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('V84H7N',1,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',2,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',3,'{"kind":"move","move":{"do":"play","table":"k11 b11 o11 r11, k10 b10 r10, k9 o9 r9, k6 b6 o6 r6, k7 o7 r7, b13 o13 J"}}');
INSERT INTO "entries" VALUES('V84H7N',4,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',5,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',6,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',7,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',8,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',9,'{"kind":"move","move":{"do":"play","table":"k11 b11 o11 r11, k10 b10 r10, k9 o9 r9, k6 b6 o6 r6, k7 o7 r7, b13 o13 J, k3 b3 o3"}}');
INSERT INTO "entries" VALUES('V84H7N',10,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',11,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',12,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',13,'{"kind":"chat","name":"Zo\u00eb","text":"Sch\u00f6n gespielt!","nonce":null}');
INSERT INTO "entries" VALUES('V84H7N',14,'{"kind":"deal","secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","mixed":[]}');
INSERT INTO "entries" VALUES('V84H7N',15,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',16,'{"kind":"move","move":{"do":"play","table":"k9 k10 k11 k12, k7 b7 o7, k4 b4 o4 r4, r4 r5 r6, b9 J b11 b12"}}');
INSERT INTO "entries" VALUES('V84H7N',17,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('V84H7N',18,'{"kind":"hint","seat":1,"level":1}');
CREATE TABLE holders (
	code TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (code, device), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "holders" VALUES('V84H7N','0ef5ca98456d8539589babb0b92c14621b82d4787d97f31b0cbe529b46328b65');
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
INSERT INTO "notes" VALUES('V84H7N',0,'desk',1.79828174131218051917e+09,'{"order":[2,null,1]}');
INSERT INTO "notes" VALUES('V84H7N',0,'absence',1.79828174151935720444e+09,'{"device":"0ef5ca98456d8539589babb0b92c14621b82d4787d97f31b0cbe529b46328b65","since":1798281741.5192542}');
INSERT INTO "notes" VALUES('V84H7N',1,'draft',1798281741.35208,'{"step":17,"draft":{"table":"k9 k10 k11 k12, k7 b7 o7, k4 b4 o4 r4, r4 r5 r6, b9 J b11 b12"}}');
CREATE TABLE rooms (
	code TEXT NOT NULL, 
	version INTEGER NOT NULL, 
	length INTEGER NOT NULL, 
	state TEXT NOT NULL, 
	status TEXT NOT NULL, 
	runner TEXT, 
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
INSERT INTO "rooms" VALUES('V84H7N',23,19,'{"format":2,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":"auto","jokers":"auto","rack_size":32,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"bank","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"round-each","rounds":3,"target":500},"next_secret":"d939926f05444b0f4495fb9629ecbfa80d99a8ec1a20d06800ca5a3d5f4fd276","seats":[{"name":"Zoë","bot":null,"device":"0ef5ca98456d8539589babb0b92c14621b82d4787d97f31b0cbe529b46328b65","key":"V_eDm19H3cFwGHIDXgWKTguW","host":true,"stand_in":false,"ready":false,"entropy":"0de12c900df4939777598d4a1befc510","used_key":null,"chose_stand_in":false,"vacated":false,"shared":false},{"name":"Bob","bot":null,"device":"0ef5ca98456d8539589babb0b92c14621b82d4787d97f31b0cbe529b46328b65","key":"sotthPZ35OLYQ9lJKQ4L_s6n","host":false,"stand_in":false,"ready":false,"entropy":"0de12c900df4939777598d4a1befc510","used_key":null,"chose_stand_in":false,"vacated":false,"shared":false},{"name":"Robin","bot":"easy","device":null,"key":null,"host":false,"stand_in":false,"ready":false,"entropy":null,"used_key":null,"chose_stand_in":false,"vacated":false,"shared":false}],"hints":true,"paused":true,"starting":false,"rematch":null,"clock":{"seat":1,"allowed":620.0,"since":null,"spent":9.408174991607666,"banks":[600.0,600.0,600.0]},"round":2,"to_move":1,"pace":"normal","removed":[]}','playing',NULL,1.79828174132250881195e+09);
CREATE TABLE runners (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runners" VALUES('1ba32d6e56e28a72',1.79828174162088251118e+09,1.79828174162088251118e+09);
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
	updated_at DOUBLE NOT NULL, 
	PRIMARY KEY (code)
);
CREATE INDEX ix_rooms_runner ON rooms (runner);
CREATE INDEX ix_holders_device ON holders (device);
CREATE INDEX ix_sheet_keepers_device ON sheet_keepers (device);
CREATE INDEX ix_browsers_person ON browsers (person);
CREATE INDEX ix_link_codes_code_hash ON link_codes (code_hash);
COMMIT;
