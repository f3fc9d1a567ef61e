BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
CREATE TABLE entries (
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('BKPW3J',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('BKPW3J',1,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',2,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',3,'{"kind":"move","move":{"do":"play","table":"k11 b11 o11 r11, k10 b10 r10, k9 o9 r9, k6 b6 o6 r6, k7 o7 r7, b13 o13 J"}}');
INSERT INTO "entries" VALUES('BKPW3J',4,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',5,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',6,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',7,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',8,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',9,'{"kind":"move","move":{"do":"play","table":"k11 b11 o11 r11, k10 b10 r10, k9 o9 r9, k6 b6 o6 r6, k7 o7 r7, b13 o13 J, k3 b3 o3"}}');
INSERT INTO "entries" VALUES('BKPW3J',10,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',11,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',12,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',13,'{"kind":"chat","name":"Zo\u00eb","text":"Sch\u00f6n gespielt!","nonce":null}');
INSERT INTO "entries" VALUES('BKPW3J',14,'{"kind":"deal","secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","mixed":[]}');
INSERT INTO "entries" VALUES('BKPW3J',15,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',16,'{"kind":"move","move":{"do":"play","table":"k9 k10 k11 k12, k7 b7 o7, k4 b4 o4 r4, r4 r5 r6, b9 J b11 b12"}}');
INSERT INTO "entries" VALUES('BKPW3J',17,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('BKPW3J',18,'{"kind":"hint","seat":1,"level":1}');
CREATE TABLE holders (
	code TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (code, device), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "holders" VALUES('BKPW3J','8582161d88ba7704af087f8acb13559efb7d9dc1676199aa47f987ff504c71a9');
CREATE TABLE notes (
	code TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	written_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, seat, kind), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "notes" VALUES('BKPW3J',0,'desk',1.7981940778966665268e+09,'{"order":[2,null,1]}');
INSERT INTO "notes" VALUES('BKPW3J',1,'draft',1.7981940779050872326e+09,'{"step":17,"draft":{"table":"k9 k10 k11 k12, k7 b7 o7, k4 b4 o4 r4, r4 r5 r6, b9 J b11 b12"}}');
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
INSERT INTO "rooms" VALUES('BKPW3J',23,19,'{"format":1,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":"auto","jokers":"auto","rack_size":32,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"bank","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"round-each","rounds":3,"target":500},"next_secret":"d939926f05444b0f4495fb9629ecbfa80d99a8ec1a20d06800ca5a3d5f4fd276","seats":[{"name":"Zoë","bot":null,"device":"8582161d88ba7704af087f8acb13559efb7d9dc1676199aa47f987ff504c71a9","key":"atbn7n4gYgFFEdqxdoOwtKtn","host":true,"stand_in":false,"ready":false,"entropy":"93ecd562c29d6128877c5ab64dd95035"},{"name":"Bob","bot":null,"device":"8582161d88ba7704af087f8acb13559efb7d9dc1676199aa47f987ff504c71a9","key":"W2uPh5LE5HPnYG4jU-tBNxR7","host":false,"stand_in":false,"ready":false,"entropy":"93ecd562c29d6128877c5ab64dd95035"},{"name":"Robin","bot":"easy","device":null,"key":null,"host":false,"stand_in":false,"ready":false,"entropy":null}],"hints":true,"paused":true,"starting":false,"rematch":null,"clock":{"seat":1,"allowed":620.0,"since":null,"spent":3.5274546146392822,"banks":[600.0,600.0,600.0]},"round":2,"to_move":1}','playing',NULL,1.79819407789956712726e+09);
CREATE TABLE runners (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runners" VALUES('fc35f06c235ed193',1.79819407807156324383e+09,1.79819407807156324383e+09);
CREATE INDEX ix_rooms_runner ON rooms (runner);
CREATE INDEX ix_holders_device ON holders (device);
COMMIT;
