package lessons

var rules = []draft{
	{
		id: "notation", title: "Writing moves", aliases: "san,algebraic,coordinates,squares,typing",
		text:  "A square is named by its file, a to h, and its rank, 1 to 8. A move is the piece's letter (K, Q, R, B, N, or none for a pawn) and the square it goes to: Nf3, e4. An x marks a capture (Bxc6, exd5), + a check and # a mate; you may leave them out. If two pieces fit, add the file or rank that the right one leaves: Nbd2. You can always type just the two squares instead: g1f3.",
		moves: "e4 e5 Nf3", caption: "White's last move is Nf3, or g1f3.",
	},
	{
		id: "check", title: "Check",
		text: "A king that is attacked is in check, and the very next move must end that. There are three ways: move the king, take the attacker, or put a piece in between. No move may leave your own king in check.",
		fen:  "4r1k1/5ppp/8/8/B7/8/5PPP/4K1N1 w - - 0 1", marks: "e8 e2 d2",
		caption: "White can move (Kd2), capture (Bxe8) or block (Ne2).",
	},
	{
		id: "checkmate", title: "Checkmate", aliases: "mate,win",
		text: "A check that cannot be ended is checkmate, and wins the game at once, whatever else is on the board.",
		fen:  "4k3/Q7/4K3/8/8/8/8/8 w - - 0 1", moves: "Qe7#",
		caption: "The queen attacks the king and every square beside it, and her own king guards her.",
	},
	{
		id: "castling", title: "Castling", aliases: "castle,o-o,o-o-o,0-0,0-0-0",
		text:  "In one move the king goes two squares towards a rook, and the rook jumps to its other side. Type O-O for the king's side and O-O-O for the queen's. There are five conditions: the king has never moved; that rook has never moved; the squares between them are empty; the king is not in check; and it neither crosses nor lands on an attacked square. Castle early: while the queens are on, a king stuck in the centre is a target.",
		moves: "e4 e5 Nf3 Nc6 Bc4 Ke7 O-O", marks: "g1 f1 e7",
		caption: "White has just castled: king e1 to g1, rook h1 to f1. Black's king has moved, so it never can.",
	},
	{
		id: "en-passant", title: "En passant", aliases: "ep",
		text: "When a pawn advances two squares and lands beside an enemy pawn, that pawn may take it as if it had advanced only one. This is allowed on the very next move, or not at all.",
		fen:  "4k3/3p4/8/4P3/8/8/8/4K3 b - - 0 1", moves: "d5", marks: "d6", line: "exd6",
		caption: "Black's pawn has just gone from d7 to d5. White's can move to d6 and remove it.",
	},
	{
		id: "promotion", title: "Promotion", aliases: "promote,underpromotion,queening",
		text: "A pawn that reaches the last rank becomes a queen, rook, bishop or knight, as you choose and whatever is still on the board. Type e8=Q, or e8=N for a knight. A new queen usually decides the game, so watch any pawn that no other pawn can stop, and keep your king or a piece near enough to catch it.",
		fen:  "8/8/8/1P2k3/8/8/8/7K b - - 0 1", moves: "Kf5?? b6 Ke6 b7 Kd7 b8=Q",
		caption: "Black's king strayed one step too far, and the pawn has become a queen.",
	},
	{
		id: "draw", title: "Draws", aliases: "agreement,offer,claim,tie",
		text:    "A game is drawn by stalemate, by threefold repetition, by fifty moves without a capture or pawn move, by insufficient material, or by agreement. Each of the first four has its own lesson, and ends the game at once. You may offer a draw on any move, or claim one if you have a move that brings the third repetition or the fiftieth move.",
		fen:     "8/8/4k3/p1p1p1p1/P1P1P1P1/4K3/8/8 w - - 0 1",
		caption: "No pawn can move and neither king can get through, so the players may as well agree a draw.",
	},
	{
		id: "stalemate", title: "Stalemate",
		text: "If the side to move is not in check and has no legal move, the game is drawn, however far ahead the other side is. When you are winning, make sure that each move either checks or leaves the enemy a move.",
		fen:  "7k/5K2/8/8/8/8/8/6Q1 w - - 0 1", moves: "Qg6??", marks: "g8 g7 h7",
		caption: "Black's king is not attacked, but every square beside it is. The queen would have mated on g7.",
	},
	{
		id: "repetition", title: "Threefold repetition", aliases: "perpetual check,perpetual",
		text: "The game is drawn when the same position occurs for the third time, with the same side to move and the same rights to castle and take en passant. So a player who is losing can save the game with checks that never end, called perpetual check.",
		fen:  "6k1/6p1/8/7Q/8/8/qr4PP/7K w - - 0 1", marks: "h5 e8", line: "Qe8+ Kh7 Qh5+ Kg8 Qe8+ Kh7 Qh5+ Kg8",
		caption: "White is a rook down, but the checks from e8 and h5 never run out.",
	},
	{
		id: "fifty-moves", title: "The fifty-move rule", aliases: "50 moves,50-move rule,50",
		text: "The game is drawn when each side has made fifty moves in a row without a capture or a pawn move. A checkmate on the very last of them still wins.",
		fen:  "8/8/8/4k3/8/8/8/R3K3 b - - 99 110", line: "Kd5",
		caption: "The last capture was on move 60, and White has not found the mate. Black's next move draws.",
	},
	{
		id: "insufficient-material", title: "Insufficient material", aliases: "dead position",
		text:    "The game is drawn when no checkmate is possible: two bare kings, a king with one knight or bishop against a bare king, or nothing but bishops that all stand on one colour. A single pawn is enough to play on, since it can promote.",
		fen:     "7k/8/6K1/8/2B5/8/8/8 w - - 0 1",
		caption: "Even with Black's king in the corner, a bishop cannot mate.",
	},
	{
		id: "clock", title: "The clock", aliases: "time,time control,flag,increment",
		text:    "With a clock of 5+3, each side starts with five minutes and gains three seconds a move. Your time runs only on your turn. If it runs out you lose, unless the other side has too little left ever to give mate, which makes it a draw.",
		fen:     "8/8/8/4k3/8/8/8/3QK3 w - - 0 1",
		caption: "If Black's time runs out here, White wins. If White's does, it is a draw.",
	},
	{
		id: "chess960", title: "Chess960", aliases: "960,fischer random",
		text: "The pieces on the back rank are shuffled, alike for both sides, with the bishops on opposite colours and the king between the rooks. Castling puts king and rook on their usual squares (g1 and f1, or c1 and d1) from wherever they began. Type O-O or O-O-O.",
		fen:  "nrbbqkrn/pppppppp/8/8/8/8/PPPPPPPP/NRBBQKRN w GBgb - 0 1", marks: "f1 g1", line: "O-O",
		caption: "In this array White can castle at once: king and rook change places.",
	},
}
