package term

// A Principle is a piece of classical advice, which one or more terms put into numbers.
type Principle struct{ ID, Heading, Meaning string }

const (
	material   = "Material"
	centre     = "Centre, space"
	activity   = "Activity"
	pawns      = "Pawns"
	kingSafety = "King safety"
	threats    = "Threats"
	endgame    = "Endgame"
)

// Principles lists them in teaching order. The ids are public and never change.
var Principles = []Principle{
	{"material", material, "A pawn is worth 1, a knight or bishop 3, a rook 5 and a queen 9."},
	{"piece-worth", material, "A piece's real worth departs from that count with the stage of the game and the company it keeps."},
	{"bishop-pair", material, "Two bishops cover both colours, and are worth more together than apart."},
	{"open-or-closed", material, "Bishops like an open centre. Knights like locked pawns, which they can jump."},
	{"trade-when-ahead", material, "When ahead in material, trade pieces, the queens above all, and keep pawns."},
	{"winnability", material, "A lead is easier to use with extra material and many uneven pawns on both wings, and harder against counterplay, with locked pawns or with only rooks left."},
	{"drawish", material, "Some leads cannot win, or hardly: no pawns and at most a minor piece ahead, two knights, opposite bishops, the wrong rook pawn, few pawns or all on one wing."},

	{"centre-control", centre, "Attack d4, e4, d5 and e5: whoever holds the centre can reach both wings."},
	{"centre-pawn", centre, "A pawn in the centre keeps enemy pieces out of it."},
	{"space", centre, "Safe ground behind your pawns gives your pieces room. A cramped side gains by trading."},

	{"development", activity, "Bring out the knights and bishops early."},
	{"early-queen", activity, "A queen that comes out before the minor pieces is chased about with loss of time."},
	{"mobility", activity, "A piece is as good as the number of useful squares that it covers: those safe from enemy pawns, and not held by its own king or by pawns that are blocked or at home."},
	{"restriction", activity, "Cover the squares that the enemy's pieces would like to go to."},
	{"placement", activity, "Each piece has squares that tend to suit it, given where the kings are, beyond what the other principles say."},
	{"knight-on-rim", activity, "On the edge of the board a knight reaches half as many squares, or fewer."},
	{"outpost", activity, "A knight or bishop is strong on an advanced square from which no pawn can chase it."},
	{"outpost-in-reach", activity, "A knight that can jump to an outpost has part of the benefit already."},
	{"sheltered-piece", activity, "A knight or bishop straight behind a pawn cannot be attacked from the front."},
	{"bad-bishop", activity, "A bishop is hindered by its own pawns on its colour, most of all by blocked ones."},
	{"long-diagonal", activity, "A bishop on a long diagonal sweeps the centre from a safe distance."},
	{"trapped-piece", activity, "A piece with almost no moves does nothing and may be lost. A king that has not castled can shut in its own rook."},
	{"rook-open-file", activity, "Rooks belong on files with no pawns, or at least none of their own."},
	{"rook-on-seventh", activity, "On the seventh rank a rook attacks pawns from the side and confines the king."},
	{"battery", activity, "Two pieces on one line back each other up. The cheaper one is best in front."},
	{"piece-and-pawns", activity, "A piece stands well or badly for the pawn structure, beyond what the named principles say."},
	{"coordination", activity, "Two pieces help or hinder each other by where they stand, beyond what the named principles say."},
	{"tempo", activity, "It is nearly always good to have the move."},

	{"isolated-pawn", pawns, "A pawn with none of its own on the neighbouring files must be guarded by pieces."},
	{"doubled-pawn", pawns, "Two pawns on one file cannot guard each other, and one blocks the other."},
	{"backward-pawn", pawns, "A pawn left behind by its neighbours, and unable to advance safely, is a fixed target."},
	{"pawn-chain", pawns, "Pawns are strong when they guard or flank each other. A chain is attacked at its base."},
	{"pawn-majority", pawns, "More pawns than the opponent on one wing can make a passed pawn."},
	{"passed-pawn", pawns, "No enemy pawn can stop a passed pawn. It grows with every step, and when it is guarded, free to advance or out of the king's reach."},
	{"blockade", pawns, "Stop a passed pawn by standing in front of it, best of all with the king."},
	{"rook-behind-passer", pawns, "Rooks belong behind passed pawns, their own or the enemy's."},
	{"pawn-formation", pawns, "Two pawns, of either side, suit each other more or less, beyond what the named principles say."},

	{"castling", kingSafety, "Castle early. While the enemy has a queen, the centre is no place for a king."},
	{"king-shelter", kingSafety, "Keep the pawns in front of the king at home, and beware of enemy pawns marching on it."},
	{"open-lines-at-king", kingSafety, "Open files and diagonals are the roads by which an attack arrives."},
	{"king-guard", kingSafety, "Knights and bishops near their king can defend it."},
	{"king-attack", kingSafety, "An attack grows faster than the number of attackers. Weak squares and safe checks feed it, and it fades without the queen."},
	{"back-rank", kingSafety, "A king with no escape square can be mated on the back rank by a rook or queen."},
	{"around-the-king", kingSafety, "A man is worth more or less for where the kings stand, beyond what the named principles say."},

	{"loose-piece", threats, "Unguarded pieces, and those with more attackers than guards, are what tactics win."},
	{"threat", threats, "Attacking a piece with a cheaper one, or being about to, makes the opponent spend a move."},
	{"pressure", threats, "Attacking something that only pieces can guard ties those pieces down. A guard to spare frees them."},
	{"pin", threats, "Line up on the enemy king, queen or rook: whatever stands between is pinned, skewered, or ready to uncover an attack."},

	{"active-king", endgame, "In the ending the king is a fighting piece. Bring it to the centre and to the pawns that matter."},
	{"opposition", endgame, "When the kings face each other in a pawn ending, the one that must move gives way. King and pawn against king is known exactly."},
	{"mating-net", endgame, "Drive a bare king to the edge, with your own king's help. With bishop and knight, drive it to a corner of the bishop's colour."},
}
