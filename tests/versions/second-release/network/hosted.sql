BEGIN TRANSACTION;
CREATE TABLE facts (name TEXT PRIMARY KEY, value) WITHOUT ROWID;
INSERT INTO "facts" VALUES('invitation','111914ff26408f74 SAZVU4TDEBQWQ3QZ');
INSERT INTO "facts" VALUES('port',35929);
CREATE TABLE moves (
    game TEXT, number INTEGER, move TEXT NOT NULL, PRIMARY KEY (game, number)
) WITHOUT ROWID;
INSERT INTO "moves" VALUES('6d44b7d9fe6649b49e072e6e37606d10',1,'deal 6C 8C 9C JC KC 7D AD 4S 7S QS 8H JH KH 7C AC 6D 8D TD 5S 6S 2H 4H 6H 9H QH AH 2C 3C 4C 2D 5D 9D KD 2S 9S TS KS AS 7H 5C TC QC 3D 4D JD QD 3S 8S JS 3H 5H TH');
INSERT INTO "moves" VALUES('6d44b7d9fe6649b49e072e6e37606d10',2,'pass 3 3D 3H JD');
CREATE TABLE tables (id TEXT PRIMARY KEY, state TEXT NOT NULL, kept_since REAL) WITHOUT ROWID;
INSERT INTO "tables" VALUES('21b5ddbf655edc6b','{"id":"21b5ddbf655edc6b","kind":"hosted","setup":{"rules":{"pass_cycle":["left","right","across"],"pass_count":3,"opening_lead":"west","first_trick_points":true,"must_break_hearts":true,"queen_breaks_hearts":false,"values":{"2C":0,"3C":0,"4C":0,"5C":0,"6C":0,"7C":0,"8C":0,"9C":0,"TC":0,"JC":0,"QC":0,"KC":0,"AC":0,"2D":0,"3D":0,"4D":0,"5D":0,"6D":0,"7D":0,"8D":0,"9D":0,"TD":0,"JD":0,"QD":0,"KD":0,"AD":0,"2S":0,"3S":0,"4S":0,"5S":0,"6S":0,"7S":0,"8S":0,"9S":0,"TS":0,"JS":0,"QS":13,"KS":0,"AS":0,"2H":1,"3H":1,"4H":1,"5H":1,"6H":1,"7H":1,"8H":1,"9H":1,"TH":1,"JH":1,"QH":1,"KH":1,"AH":1},"target":100,"game_ends":"exceeds","moon":"safe","sun":true,"no_trick_bonus":0,"exact_target_halves":false,"ties":"share","teams":false,"sun_value":39,"forced_queen_lead":false,"round_limit":8}},"code":"","password_hash":null,"level":"random","members":[{"id":"6e1a0293e51c","name":"Ada","level":null,"token_hash":"3306367f040715cf0bb75048364bc2928651f29355eb047087a20b0cab989424","wants_rematch":false,"joined_late":false,"has_display":false},{"id":"e72f535cb05b","name":"Bo","level":null,"token_hash":"f01b57226261ae3756b93936e1c4e6b849f9a5b0933fa3b91843bf4195b9d964","wants_rematch":false,"joined_late":false,"has_display":false},{"id":"74bdffae3b2d","name":"Cy","level":null,"token_hash":"0c49d89230696ff3c031ca5a128a4e121e3589bf872c17fa04487ed0cc245d21","wants_rematch":false,"joined_late":false,"has_display":true},{"id":"4a70146b270f","name":"Clara","level":"random","token_hash":null,"wants_rematch":false,"joined_late":false,"has_display":false}],"host":"6e1a0293e51c","paused":false,"game":{"id":"6d44b7d9fe6649b49e072e6e37606d10","started":"2026-12-30T09:26:17Z"},"removed":[]}',NULL);
COMMIT;
PRAGMA user_version = 2;
