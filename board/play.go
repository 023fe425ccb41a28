package board

// Play returns the position after a legal move, or after NullMove when not in check.
func (p *Position) Play(m Move) Position {
	var next Position
	p.PlayInto(&next, m)
	return next
}

// PlayInto is [Position.Play] for callers that keep their own stack of positions.
func (p *Position) PlayInto(next *Position, m Move) {
	*next = *p
	next.play(m)
}

func (p *Position) play(m Move) {
	us, from, to := p.turn, m.From(), m.To()
	mover := p.squares[from]
	p.turn ^= 1
	p.key ^= blackToMoveKey
	p.halfmoves++
	p.moveNumber += int32(us)
	if p.enPassant != NoSquare {
		p.key ^= enPassantKeys[p.enPassant.File()]
		p.enPassant = NoSquare
	}

	switch {
	case m == NullMove:
		p.findChecksAndPins()
		return
	case m.IsCastle():
		king, rook := m.CastleSquares()
		p.remove(mover, from)
		p.remove(NewPiece(us, Rook), to)
		p.put(mover, king)
		p.put(NewPiece(us, Rook), rook)
	default:
		if victim := p.squares[to]; victim != NoPiece {
			p.remove(victim, to)
			p.halfmoves = 0
		}
		if m&promotionFlag != 0 {
			p.remove(mover, from)
			p.put(NewPiece(us, m.Promotion()), to)
		} else {
			p.shift(mover, from, to)
		}
	}

	if mover.Type() == Pawn {
		p.halfmoves = 0
		if m.IsEnPassant() {
			p.remove(NewPiece(us^1, Pawn), to.Ahead(us^1))
		} else if from^to == 16 && to.Bitboard().Beside()&p.Pieces(us^1, Pawn) != 0 {
			p.offerEnPassant(from.Ahead(us))
		}
	}
	if p.castleRooks != 0 {
		touched := from.Bitboard() | to.Bitboard()
		if mover.Type() == King {
			touched |= rank1.Relative(us)
		}
		p.loseCastling(touched)
	}
	p.findChecksAndPins()
}

func (p *Position) put(piece Piece, s Square) {
	bit := Bitboard(1) << (s & 63)
	p.byType[NoPieceType] |= bit
	p.byType[piece&7] |= bit
	p.byColor[piece>>3&1] |= bit
	p.squares[s&63] = piece
	p.key ^= pieceKeys[piece&15][s&63]
}

func (p *Position) remove(piece Piece, s Square) {
	bit := Bitboard(1) << (s & 63)
	p.byType[NoPieceType] ^= bit
	p.byType[piece&7] ^= bit
	p.byColor[piece>>3&1] ^= bit
	p.squares[s&63] = NoPiece
	p.key ^= pieceKeys[piece&15][s&63]
}

// shift does the work of remove and put in half the steps.
func (p *Position) shift(piece Piece, from, to Square) {
	both, keys := from.Bitboard()|to.Bitboard(), &pieceKeys[piece&15]
	p.byType[NoPieceType] ^= both
	p.byType[piece&7] ^= both
	p.byColor[piece>>3&1] ^= both
	p.squares[from&63], p.squares[to&63] = NoPiece, piece
	p.key ^= keys[from&63] ^ keys[to&63]
}

func (p *Position) loseCastling(squares Bitboard) {
	p.key ^= castlingKey(p.castleRooks & squares)
	p.castleRooks &^= squares
}

// offerEnPassant records the square only if the side to move can really capture there,
// so that positions with the same moves have the same key.
func (p *Position) offerEnPassant(target Square) {
	if p.enPassantCapturers(target) != 0 {
		p.enPassant = target
		p.key ^= enPassantKeys[target.File()]
	}
}

// enPassantCapturers returns the pawns that can legally capture on target. Two pawns
// leave their squares at once, which the usual test for pins misses, so each is tried.
func (p *Position) enPassantCapturers(target Square) (capturers Bitboard) {
	us := p.turn
	victim := target.Ahead(us ^ 1).Bitboard()
	for pawns := PawnAttacks(us^1, target) & p.Pieces(us, Pawn); pawns != 0; pawns = pawns.Rest() {
		pawn := pawns.First().Bitboard()
		occupied := p.Occupied()&^(pawn|victim) | target.Bitboard()
		if p.AttackersOf(p.King(us), occupied)&p.ByColor(us^1)&^victim == 0 {
			capturers |= pawn
		}
	}
	return capturers
}
