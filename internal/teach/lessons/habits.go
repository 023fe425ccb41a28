package lessons

// In each diagram White has the bad habit. The early queen is among the principles.
var habits = []draft{
	{
		id: "wing-pawn-opening", title: "Opening with wing pawns",
		text:  "A pawn at the side of the board does nothing for the centre and frees no piece that wants to come out. Begin with the pawn in front of your king or queen.",
		moves: "h4 e5 a4 d5", marks: "a4 h4", caption: "After two moves each, Black has the centre and both bishops are free.",
	},
	{
		id: "many-pawn-moves", title: "Too many pawn moves",
		text:  "Two or three pawn moves are enough to let the pieces out. Each further one is a move in which a knight or bishop stays at home.",
		moves: "e4 e5 a3 Nf6 d3 Bc5 h3 Nc6 c3 O-O", marks: "a3 c3 d3 e4 h3", caption: "White has moved five pawns. Black has three pieces out, and has castled.",
	},
	{
		id: "bishops-before-knights", title: "Bishops before knights",
		text:  "A knight's best square is nearly always clear from the start, while a bishop's depends on where the pawns go. So bring out a knight first, and choose the bishop's square when you know more.",
		moves: "e3 e5 Bb5 c6 Ba4 Nf6 b3 d5 Bb2 Nbd7", marks: "a4 b2 b1 g1", caption: "Both white bishops came out first, and the one on a4 is already short of squares.",
	},
	{
		id: "piece-moved-twice", title: "Moving a piece twice",
		text:  "In the opening, move each piece once before you move any again, unless it is attacked or can win something. One piece alone achieves little.",
		moves: "Nf3 d5 Ne5 Nf6 Nd3 Nc6 Nf4 e5", marks: "f4", caption: "One knight has made all four of White's moves, and must now move again.",
	},
	{
		id: "pawn-hunt", title: "Hunting pawns with the queen", aliases: "poisoned pawn,pawn grabbing",
		text:  "Taking a pawn with the queen in the opening costs moves to go, to take and to come back. Meanwhile the other side brings out pieces by attacking her, and may even trap her.",
		moves: "e4 e5 Qh5 Nf6 Qxe5+ Be7 Qg3 Nc6 Qxg7 Rg8", marks: "g7", caption: "The queen has won two pawns. Black has four pieces in play, and attacks her again.",
	},
	{
		id: "late-castling", title: "Castling late",
		text: "Once the centre pawns are exchanged, a king on its first square stands on an open road, and keeps its rooks apart. Castle within about ten moves, and before you open the centre.",
		fen:  "r1bqr1k1/ppp2ppp/2n2n2/3p4/3P4/P1N2N1P/1PP1BPP1/R2QK2R w KQ - 0 11", moves: "b3", marks: "e1 e2 e8",
		caption: "White puts off castling again, and the bishop stays pinned to the king.",
	},
	{
		id: "shelter-moved", title: "Moving the king's pawns",
		text: "The pawns in front of a castled king protect it best where they started. Each one that advances leaves squares that no pawn can guard again.",
		fen:  "r2q1rk1/ppp2ppp/2nb1n2/3p4/3P4/2N1BN1P/PPP2PP1/R2Q1RK1 w - - 0 11", moves: "g4", marks: "f3 h3",
		caption: "With the g-pawn gone forward, no pawn can guard f3 or h3.",
	},
	{
		id: "needless-check", title: "Needless check",
		text:  "A check is only as good as what it achieves. If the answer is a useful move that also attacks your piece, you have lost time.",
		moves: "e4 e6 d4 d5 Bb5+ c6", marks: "b5", caption: "Black has blocked the check with a pawn, and the bishop must move again.",
	},
	{
		id: "trades-pieces-behind", title: "Trading pieces when behind",
		text: "When you are behind, each exchange of pieces makes the other side's extra material count for more, and leaves you less to make trouble with. Keep your pieces, and trade pawns.",
		fen:  "3r2k1/1p3ppp/p1n5/8/8/8/PP3PPP/3R2K1 w - - 0 1", moves: "Rxd8+ Nxd8", marks: "d8",
		caption: "White, a knight down, has traded the last rook and has nothing left to fight with.",
	},
	{
		id: "trades-pawns-ahead", title: "Trading pawns when ahead",
		text: "Most won endings are won by promoting a pawn. When you are ahead, trade pieces and keep pawns: without any, even an extra knight or bishop only draws.",
		fen:  "8/8/4k1p1/8/7P/3N4/8/4K3 w - - 0 1", moves: "h5 gxh5", marks: "d3",
		caption: "White has let the last pawn go, and a knight alone cannot win.",
	},
	{
		id: "idle-king", title: "Idle king",
		text: "When the queens and most pieces are gone, the king is in little danger and is as strong as a knight or bishop. Leaving it at home is like playing a piece down.",
		fen:  "8/pp3ppp/8/3k4/8/8/PP3PPP/7K w - - 0 1", moves: "a3 Kc4", marks: "h1 c4",
		caption: "White moves pawns while Black's king walks in to take them.",
	},
}
