package term

// Slot is the place of one weight in Weights.
type Slot int

// Each term begins where the one before it ends, so the number added on a line
// is the size of the term above. Table describes them, in the same order.
const (
	Material        Slot = 0
	PieceWorth           = Material + 5
	WorthWithPawns       = PieceWorth + 5
	WorthOfSecond        = WorthWithPawns + 4
	BishopPair           = WorthOfSecond + 2
	BishopInOpen         = BishopPair + 1
	BishopInClosed       = BishopInOpen + 1
	KnightInClosed       = BishopInClosed + 1
	PiecesTraded         = KnightInClosed + 1
	QueensTraded         = PiecesTraded + 1
	AllPiecesTraded      = QueensTraded + 1
	PawnsTraded          = AllPiecesTraded + 1

	CannotMate          = PawnsTraded + 1
	NoPawnsToWin        = CannotMate + 1
	WrongRookPawn       = NoPawnsToWin + 1
	DrawnPawnEnding     = WrongRookPawn + 1
	OppositeBishops     = DrawnPawnEnding + 1
	OppositeBishopsPlus = OppositeBishops + 4
	FewPawns            = OppositeBishopsPlus + 4
	PawnsOnOneWing      = FewPawns + 4

	CentreControl = PawnsOnOneWing + 4
	CentrePawn    = CentreControl + 5
	Space         = CentrePawn + 1

	Undeveloped      = Space + 3
	EarlyQueen       = Undeveloped + 2
	KnightMobility   = EarlyQueen + 1
	BishopMobility   = KnightMobility + 9
	RookMobility     = BishopMobility + 14
	QueenMobility    = RookMobility + 15
	Placement        = QueenMobility + 28
	PlacementByEnemy = Placement + 6*64
	KnightOnRim      = PlacementByEnemy + 6*64
	Outpost          = KnightOnRim + 1
	LooseOutpost     = Outpost + 2
	OutpostInReach   = LooseOutpost + 1
	BehindPawn       = OutpostInReach + 1
	BadBishop        = BehindPawn + 2
	BadBishopBlocked = BadBishop + 1
	LongDiagonal     = BadBishopBlocked + 1
	TrappedPiece     = LongDiagonal + 1
	TrappedRook      = TrappedPiece + 1
	RookOpenFile     = TrappedRook + 1
	RookHalfOpenFile = RookOpenFile + 1
	RookOnSeventh    = RookHalfOpenFile + 1
	SeventhWithPawns = RookOnSeventh + 1
	SeventhCutsKing  = SeventhWithPawns + 1
	DoubledRooks     = SeventhCutsKing + 1
	QueenAndRook     = DoubledRooks + 1
	QueenAndBishop   = QueenAndRook + 1
	CheaperInFront   = QueenAndBishop + 1
	Tempo            = CheaperInFront + 1

	Isolated          = Tempo + 1
	Doubled           = Isolated + 4
	Backward          = Doubled + 2
	GuardedPawn       = Backward + 2
	PawnsAbreast      = GuardedPawn + 5
	ChainBaseAttacked = PawnsAbreast + 6
	Majority          = ChainBaseAttacked + 1
	Candidate         = Majority + 1
	Passed            = Candidate + 5
	PassedGuarded     = Passed + 6
	PassedFree        = PassedGuarded + 6
	PassedEscorted    = PassedFree + 6
	PassedClearPath   = PassedEscorted + 6
	Unstoppable       = PassedClearPath + 6
	Blockade          = Unstoppable + 1
	KingBlockade      = Blockade + 6
	RookBehindOwn     = KingBlockade + 1
	RookBehindEnemy   = RookBehindOwn + 1

	Castled          = RookBehindEnemy + 1
	CanCastle        = Castled + 1
	StuckInCentre    = CanCastle + 2
	ShelterPawn      = StuckInCentre + 1
	ShelterGap       = ShelterPawn + 12*3
	PawnStorm        = ShelterGap + 12*2
	BlockedStorm     = PawnStorm + 12*3
	OpenFileAtKing   = BlockedStorm + 3
	OpenDiagonal     = OpenFileAtKing + 4
	MinorFarFromKing = OpenDiagonal + 1
	BackRank         = MinorFarFromKing + 2

	AttackBase      = BackRank + 2
	Attacker        = AttackBase + 1
	AttackedSquares = Attacker + 4
	WeakSquares     = AttackedSquares + 4
	WeakColour      = WeakSquares + 1
	SafeCheck       = WeakColour + 1
	UnsafeCheck     = SafeCheck + 4
	FlankAttacks    = UnsafeCheck + 1
	FlankDefence    = FlankAttacks + 1
	ThinShelter     = FlankDefence + 1
	FewEscapes      = ThinShelter + 1
	KnightDefends   = FewEscapes + 1
	NoQueen         = KnightDefends + 1

	Unguarded        = NoQueen + 1
	Hanging          = Unguarded + 1
	Underguarded     = Hanging + 2
	PawnThreat       = Underguarded + 2
	MinorThreat      = PawnThreat + 4
	RookThreat       = MinorThreat + 4
	PushThreat       = RookThreat + 1
	QueenChase       = PushThreat + 1
	Pressure         = QueenChase + 3
	MinorOnMinor     = Pressure + 5*2
	PinToKing        = MinorOnMinor + 2
	PinToPiece       = PinToKing + 5
	Skewer           = PinToPiece + 2
	DiscoveredAttack = Skewer + 1

	CentralKing      = DiscoveredAttack + 2
	KingFarFromPawns = CentralKing + 1
	KingEscorts      = KingFarFromPawns + 1
	KingChases       = KingEscorts + 6
	Opposition       = KingChases + 6
	WonPawnEnding    = Opposition + 1
	BareKing         = WonPawnEnding + 6
	KingToEdge       = BareKing + 1
	KingToCorner     = KingToEdge + 1
	KingsClose       = KingToCorner + 1

	Slots = KingsClose + 1
)
