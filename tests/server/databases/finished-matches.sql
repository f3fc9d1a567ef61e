BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
CREATE TABLE entries (
	code TEXT NOT NULL, 
	number INTEGER NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, number), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "entries" VALUES('NW5D68',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('NW5D68',1,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('69VQ9D',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('69VQ9D',1,'{"kind":"hint","seat":0,"level":1}');
INSERT INTO "entries" VALUES('69VQ9D',2,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('69VQ9D',3,'{"kind":"move","move":{"do":"play","table":"o6 o7 o8 o9 o10 o11 o12 o13, r3 r4 r5 r6 r7 r8 r9 r10 r11 r12, b5 b6 b7 b8 b9 b10 b11, k9 k10 k11 k12, k3 b3 o3 r3, r11 r12 J, k10 b10 J"}}');
INSERT INTO "entries" VALUES('69VQ9D',4,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('69VQ9D',5,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('69VQ9D',6,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('69VQ9D',7,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('69VQ9D',8,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('RSXCTD',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('RSXCTD',1,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('5BW5Z2',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('5BW5Z2',1,'{"kind":"move","move":{"do":"draw"}}');
INSERT INTO "entries" VALUES('SX85TT',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('SX85TT',1,'{"kind":"stop"}');
INSERT INTO "entries" VALUES('QHPN8H',0,'{"kind":"deal","secret":"18d6e1cac2a8adaf25577cca14db7753507f4f03a288124ce9fe2d60babd7bb0","mixed":[]}');
INSERT INTO "entries" VALUES('QHPN8H',1,'{"kind":"move","move":{"do":"draw"}}');
CREATE TABLE holders (
	code TEXT NOT NULL, 
	device TEXT NOT NULL, 
	PRIMARY KEY (code, device), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
INSERT INTO "holders" VALUES('NW5D68','3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7');
INSERT INTO "holders" VALUES('NW5D68','970fb26e37d415047bc8178fbdc14f73207ae64910f6ba19e39dbb81d982781a');
INSERT INTO "holders" VALUES('69VQ9D','3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7');
INSERT INTO "holders" VALUES('RSXCTD','3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7');
INSERT INTO "holders" VALUES('5BW5Z2','3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7');
INSERT INTO "holders" VALUES('SX85TT','3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7');
INSERT INTO "holders" VALUES('QHPN8H','3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7');
CREATE TABLE notes (
	code TEXT NOT NULL, 
	seat INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	written_at DOUBLE NOT NULL, 
	body TEXT NOT NULL, 
	PRIMARY KEY (code, seat, kind), 
	FOREIGN KEY(code) REFERENCES rooms (code) ON DELETE CASCADE
);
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
INSERT INTO "rooms" VALUES('NW5D68',8,2,'{"format":1,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":1,"jokers":1,"rack_size":26,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"none","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"rounds","rounds":1,"target":500},"next_secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","seats":[{"name":"Ann","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"aPo1EClAngkRW97VQ0oEl9Ts","host":true,"stand_in":false,"ready":false,"entropy":"f5e5ed4769e8e2b757b5a9247975c3f1","used_key":null},{"name":"Bob","bot":null,"device":"970fb26e37d415047bc8178fbdc14f73207ae64910f6ba19e39dbb81d982781a","key":"qPNYPn8z6-N2f6QYx2x3OYZL","host":false,"stand_in":false,"ready":false,"entropy":"6127ae0797c8dadcf30e8445bc47e1fa","used_key":null}],"hints":false,"paused":false,"starting":false,"rematch":null,"clock":null,"round":1,"to_move":null}','finished',NULL,1.79828245559609651562e+09);
INSERT INTO "rooms" VALUES('69VQ9D',11,9,'{"format":1,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":"auto","jokers":"auto","rack_size":50,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"none","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"rounds","rounds":1,"target":500},"next_secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","seats":[{"name":"Ann","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"Au31tLsR_564jSyghCj6Nmhf","host":true,"stand_in":false,"ready":false,"entropy":"9ca39cb31feaef8c58302b901e0b3e7b","used_key":null},{"name":"Robin","bot":"easy","device":null,"key":null,"host":false,"stand_in":false,"ready":false,"entropy":null,"used_key":null}],"hints":true,"paused":false,"starting":false,"rematch":null,"clock":null,"round":1,"to_move":null}','finished',NULL,1.79828246313703250889e+09);
INSERT INTO "rooms" VALUES('RSXCTD',4,2,'{"format":1,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":1,"jokers":1,"rack_size":26,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"none","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"rounds","rounds":1,"target":500},"next_secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","seats":[{"name":"Ann","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"cwb_3y0KajIuz2bcgolBlAAv","host":true,"stand_in":false,"ready":false,"entropy":"1eb9290ee4d87fcdcde354396dd57a44","used_key":null},{"name":"Cy","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"l-asiHT9aybVeWAehZZEzHSS","host":false,"stand_in":false,"ready":false,"entropy":"1eb9290ee4d87fcdcde354396dd57a44","used_key":null}],"hints":false,"paused":false,"starting":false,"rematch":null,"clock":null,"round":1,"to_move":null}','finished',NULL,1.79828246323180961606e+09);
INSERT INTO "rooms" VALUES('5BW5Z2',4,2,'{"format":1,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":1,"jokers":1,"rack_size":26,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"none","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"rounds","rounds":1,"target":500},"next_secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","seats":[{"name":"Ann","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"YQ_Gj5sT5BToGd-ZI_UfMnNv","host":true,"stand_in":false,"ready":false,"entropy":"ac5cb5264b21be133fe98b9daa9d5548","used_key":null},{"name":"Cy","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"B7bsriIPPbvxJGxs6-iYeIGz","host":false,"stand_in":false,"ready":false,"entropy":"ac5cb5264b21be133fe98b9daa9d5548","used_key":null}],"hints":false,"paused":false,"starting":false,"rematch":null,"clock":null,"round":1,"to_move":null}','finished',NULL,1.79828246336418223379e+09);
INSERT INTO "rooms" VALUES('SX85TT',4,2,'{"format":1,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":1,"jokers":1,"rack_size":26,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"none","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"rounds","rounds":1,"target":500},"next_secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","seats":[{"name":"Ann","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"h9z-diL1UwHepr4NuV45R3qz","host":true,"stand_in":false,"ready":false,"entropy":"4172621231c30ceb288b2f05b26db419","used_key":null},{"name":"Cy","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"FV9CjFvk_xqwn0t0C4y57X2e","host":false,"stand_in":false,"ready":false,"entropy":"4172621231c30ceb288b2f05b26db419","used_key":null}],"hints":false,"paused":false,"starting":false,"rematch":null,"clock":null,"round":1,"to_move":null}','finished',NULL,1.7982824635079855919e+09);
INSERT INTO "rooms" VALUES('QHPN8H',4,2,'{"format":1,"game":"sabra","rules":{"opening_value":30,"opening_table":"closed","one_after_thirteen":false,"table_jokers":"free","group_joker":"either","freed_joker":"any-set","joker_penalty":30,"copies":1,"jokers":1,"rack_size":26,"redeal":false,"illegal_table":"refuse","penalty_tiles":3,"empty_pool":"stop","blocked_round":"lowest-rack","never_opened":"rack","scoring":"racks","match_winner":"total","clock":"none","turn_seconds":120,"bank_seconds":600,"delay_seconds":20,"match_end":"rounds","rounds":2,"target":500},"next_secret":"253d950f11ebdbeb4c2d54c57803deb69869b832a2e03010620d462a85d15290","seats":[{"name":"Ann","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"OfEf4gMOnFBWdzVFdNVV1etN","host":true,"stand_in":false,"ready":false,"entropy":"288d3239ef89a093b1e09c7231aa58bd","used_key":null},{"name":"Cy","bot":null,"device":"3a82c04d89d2253c59ce3ae88b810fbc998bb51f151ddcdd8be7f62018166ea7","key":"bt8fywWjX0OA1bPQAY9cFQFQ","host":false,"stand_in":false,"ready":false,"entropy":"288d3239ef89a093b1e09c7231aa58bd","used_key":null}],"hints":false,"paused":false,"starting":false,"rematch":null,"clock":null,"round":1,"to_move":null}','between',NULL,1.79828246367678523066e+09);
CREATE TABLE runners (
	id TEXT NOT NULL, 
	seen_at DOUBLE NOT NULL, 
	expires_at DOUBLE NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "runners" VALUES('af95b65cdefdc341',1.79828246387590050692e+09,1.79828246387590050692e+09);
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
COMMIT;
