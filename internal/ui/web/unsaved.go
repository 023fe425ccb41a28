package web

import "io"

// WriteUnsaved writes, as PGN, the games and analyses that the disk has refused. Call it after [Server.Serve].
func (s *Server) WriteUnsaved(w io.Writer) error {
	for _, game := range s.games.close() {
		data, err := game.PGN()
		if err == nil {
			_, err = w.Write(data)
		}
		if err != nil {
			return err
		}
	}
	for _, id := range s.studies.Unsaved() {
		if err := s.studies.WritePGN(w, id); err != nil {
			return err
		}
	}
	return nil
}
