package lessons

// Promotion and stalemate, which the coach also names as tactics, are among the rules.
var tactics = []draft{
	{
		id: "loose-piece", title: "Loose piece", aliases: "hanging piece,hanging,unguarded,undefended,en prise",
		text: "A piece that nothing guards can be taken for free, and is the target of most other tactics. Before each move, ask what attacks the square you are going to, and what the piece was guarding where it stood.",
		fen:  "4r1k1/pp3ppp/5b2/8/8/6P1/PP3PBP/3R2K1 b - - 0 1", moves: "Bd4??", marks: "d4 d1", line: "Rxd4",
		caption: "Black's bishop has gone where the rook attacks it and nothing guards it.",
	},
	{
		id: "cheaper-attacker", title: "Cheaper attacker",
		text: "A guard is no help when the attacker is worth less than its target: you take back, and have still lost the difference. Move the piece instead.",
		fen:  "2rq2k1/p4ppp/1p2pn2/8/8/4P1P1/PP2QPBP/5RK1 b - - 0 1", moves: "Qd5??", marks: "d5 g2", line: "Bxd5 Nxd5",
		caption: "Black's queen is guarded twice, but White gladly gives a bishop (3) for a queen (9).",
	},
	{
		id: "underguarded", title: "Underguarded piece", aliases: "counting,outnumbered",
		text: "When more pieces attack a square than guard it, the attacker has the last capture. Count both sides, cheapest pieces first, before you put a piece there.",
		fen:  "3r2k1/pp3ppp/5n2/8/8/6P1/PP2KPBP/3R4 b - - 0 1", moves: "Nd5??", marks: "d5 d1 g2 d8", line: "Rxd5 Rxd5 Bxd5",
		caption: "Rook and bishop attack the knight, and only a rook guards it.",
	},
	{
		id: "fork", title: "Fork", aliases: "double attack",
		text: "One piece attacks two at once, and only one of them can be saved. Any piece can fork, but knights and queens do it most. A fork with check is the hardest to meet.",
		fen:  "r3k3/pp3ppp/8/3N4/8/8/PP3PPP/4K3 b - - 0 1", moves: "a6?? Nc7+", marks: "a8 e8", line: "Kd7 Nxa8",
		caption: "The knight attacks king and rook. The king must move, and the rook falls.",
		exercise: puzzle{
			fen: "6k1/pp3ppp/2q5/3N4/8/1P5P/P4PP1/6K1 w - - 0 1", task: "Win the queen with a fork.",
			solution: "Ne7+ Kf8 Nxc6", text: "The check leaves Black no time to save the queen.",
		},
	},
	{
		id: "pin", title: "Pin", aliases: "pinned",
		text: "A piece is pinned when moving it would expose a more valuable one behind it to a bishop, rook or queen. If that one is the king, leaving the line is illegal. Attack a pinned piece again, since it cannot run, and do not count on it as a guard.",
		fen:  "4k3/pp3ppp/1q6/8/P7/8/1P3PPP/R4BK1 b - - 0 1", moves: "Qc6?? Bb5", marks: "b5 c6 e8", line: "Qxb5 axb5",
		caption: "Black's queen cannot leave the line to her king, and is lost for a bishop.",
	},
	{
		id: "skewer", title: "Skewer",
		text: "A skewer is a pin the other way round: the more valuable piece stands in front. When it steps out of the attack, the piece behind it is taken.",
		fen:  "6q1/pp2k1pp/8/8/8/1P6/P5PP/R4B1K b - - 0 1", moves: "Ke6?? Bc4+", marks: "c4 e6 g8", line: "Kf6 Bxg8",
		caption: "The king must step off the diagonal, and the queen stands behind it.",
	},
	{
		id: "discovered-attack", title: "Discovered attack", aliases: "discovery,discovered check",
		text: "One piece moves and uncovers an attack by a bishop, rook or queen behind it. If the moving piece makes a threat of its own, above all a check, there is no time to meet both.",
		fen:  "5rk1/pp3ppp/1q2b3/8/3P4/3B4/PP3PPP/3Q1RK1 b - - 0 1", moves: "Qxd4?? Bxh7+", marks: "d1 d4", line: "Kxh7 Qxd4",
		caption: "The bishop has left d3 with check, uncovering White's queen against Black's.",
	},
	{
		id: "overworked-piece", title: "Overworked piece", aliases: "overloaded,overload,deflection",
		text: "A piece that is the only guard of two things cannot do both jobs. Make it recapture on one square, and the other is left unguarded.",
		fen:  "5rk1/p2q1ppp/1pn1b3/4p3/8/2NP2P1/PP3PBP/3Q1RK1 b - - 0 1", moves: "Bg4??", marks: "d7 c6 g4", line: "Bxc6 Qxc6 Qxg4",
		caption: "Black's queen alone guards both the knight on c6 and the bishop on g4.",
	},
	{
		id: "trapped-piece", title: "Trapped piece", aliases: "trap",
		text: "A piece with no safe square does little, and is lost as soon as it is attacked. It happens most at the edge of the board, and to a rook shut in by its own king. Before you go in, see how you will get out.",
		fen:  "6k1/pp3ppp/8/8/1n6/2P5/1P2BPPP/2K5 b - - 0 1", moves: "Na2+?? Kb1", marks: "a2 b4 c3 c1", line: "Nxc3+ bxc3",
		caption: "The knight is attacked, and White guards all three squares that it could go to.",
	},
	{
		id: "back-rank", title: "Back rank", aliases: "back-rank mate,corridor mate,luft",
		text: "The pawns that shelter a castled king also shut it in, so that a rook or queen checking along the back rank gives mate. Keep a rook at home, or move one of the pawns to make an escape square.",
		fen:  "3r2k1/5ppp/8/8/8/7P/5PP1/4R1K1 b - - 0 1", moves: "Rd2??", marks: "g8 f7 g7 h7", line: "Re8#",
		caption: "Black's rook has left the back rank. White's king has a way out on h2, but Black's has none.",
	},
	{
		id: "allows-mate", title: "Allowing mate",
		text: "Nothing else counts if you are mated. Before each move, look at every check that your opponent will have, and at what guards the squares beside your king.",
		fen:  "r4rk1/ppq2ppp/5n2/8/8/3Q4/PPB2PPP/R4RK1 b - - 0 1", moves: "Nd5??", marks: "h7 d3 c2", line: "Qxh7#",
		caption: "The knight was guarding h7, where queen and bishop are aiming.",
	},
	{
		id: "misses-mate", title: "Missing mate", aliases: "missed mate",
		text: "A chance to mate may last only one move. When the enemy king has few squares, try every check you have, even those that give up a piece, before you think of anything else.",
		fen:  "r4rk1/ppq2ppp/8/3n4/8/3Q4/PPB2PPP/R4RK1 w - - 0 1", marks: "h7", line: "Qxh7#",
		caption: "White could take the knight, but there is something better.",
	},
}

var mates = []draft{
	{
		id: "fools-mate", title: "Fool's mate",
		text:  "The quickest mate there is. Moving the f- and g-pawns early opens the short diagonal to the king, which has no square to go to and no piece to block with.",
		moves: "f3 e5 g4 Qh4#", marks: "g3 f2", caption: "After 1. f3 e5 2. g4 Qh4# the game is over.",
	},
	{
		id: "scholars-mate", title: "Scholar's mate",
		text:  "Queen and bishop both aim at f7, which only the king guards. It is easy to stop once you have seen it, with g6 or Qe7, and then the queen is out too early.",
		moves: "e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7#", marks: "c4", caption: "The king cannot take the queen, because the bishop guards her.",
	},
	{
		id: "smothered-mate", title: "Smothered mate",
		text: "A knight's check cannot be blocked, so it mates a king that is hemmed in by its own pieces. Often a queen is given up first, to draw a piece onto the last free square.",
		fen:  "5r1k/6pp/7N/3Q4/8/8/6PP/7K w - - 0 1", moves: "Qg8+ Rxg8 Nf7#", marks: "g8 g7 h7",
		caption: "White gave up the queen on g8, and the rook that took her fills the king's last square.",
	},
	{
		id: "double-check", title: "Double check",
		text: "A piece gives check and uncovers another check as it moves. No capture or block stops both, so the king must move; if it cannot, that is mate.",
		fen:  "3qkb2/3p1p2/8/8/4N3/8/8/4R1K1 w - - 0 1", moves: "Nf6#", marks: "e1 f6",
		caption: "The queen could take the knight or block the rook, but not both at once.",
	},
}
