package lessons

var pieces = []draft{
	{
		id: "pawn", title: "The pawn",
		text: "A pawn moves one square straight ahead, or two from its starting square, and never back. It captures differently: one square diagonally forward. On the last rank it becomes another piece (help promotion), and it has one special capture (help en passant). It is worth 1.",
		fen:  "7k/8/8/8/8/3n4/4P3/7K w - - 0 1", reach: "e2",
		caption: "The pawn can go to e3 or e4, or take the knight: type e3, e4 or exd3.",
	},
	{
		id: "knight", title: "The knight", aliases: "horse",
		text: "A knight moves in an L: two squares along a rank or file, then one to the side. It is the only piece that jumps over others, and it lands on the other colour every time. It is worth 3 pawns. Its letter is N.",
		fen:  "7k/8/8/2PPP3/3N4/8/8/7K w - - 0 1", reach: "d4",
		caption: "The knight reaches eight squares, and the pawns are not in its way.",
	},
	{
		id: "bishop", title: "The bishop",
		text: "A bishop moves any distance along a diagonal, so it stays on one colour all game. It stops before a piece of its own side, or takes an enemy piece by landing on it. It is worth 3 pawns. Its letter is B.",
		fen:  "7k/8/5p2/8/3B4/8/1P6/7K w - - 0 1", reach: "d4",
		caption: "The bishop can take the pawn on f6, and its own pawn on b2 stops it.",
	},
	{
		id: "rook", title: "The rook",
		text: "A rook moves any distance along a rank or file. It stops before a piece of its own side, or takes an enemy piece by landing on it. It is worth 5 pawns. Its letter is R.",
		fen:  "7k/8/3p4/8/3R2P1/8/8/7K w - - 0 1", reach: "d4",
		caption: "The rook can take the pawn on d6, and its own pawn on g4 stops it.",
	},
	{
		id: "queen", title: "The queen",
		text: "The queen moves like a rook and a bishop together: any distance along a rank, file or diagonal, without jumping. It is the strongest piece, worth 9 pawns. Its letter is Q.",
		fen:  "8/7k/8/8/3Q4/8/8/7K w - - 0 1", reach: "d4",
		caption: "From the centre the queen reaches 27 squares.",
	},
	{
		id: "king", title: "The king",
		text: "The king moves one square in any direction, but never to a square that is attacked. It is never taken: when it is attacked and cannot be saved, the game is lost (help checkmate). Once in a game it may castle (help castling). Its letter is K.",
		fen:  "4r2k/8/8/8/3K4/8/8/8 w - - 0 1", reach: "d4",
		caption: "The king has five moves. The rook keeps it off the e-file.",
	},
}
