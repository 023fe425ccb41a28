//go:build !spsa

package uci

func (s *session) tuningOptions() []option { return nil }
