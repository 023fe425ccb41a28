package main

import (
	"os"
	"strings"
	"testing"
)

func TestTablebasesNamesTheDamagedFiles(t *testing.T) {
	t.Chdir(t.TempDir())
	sound := "\x71\xe8\x23\x5d\x31\x00\xee\x66\x44\x00\x80\x04\x80\x00" + strings.Repeat("\x00", 50) +
		"\xd7\xa9\x37\x9a\xed\x67\x7e\x8b\xe9\x3e\x3a\xdc\xd0\x4c\xf2\x28"
	for name, data := range map[string]string{"KRvK.rtbw": sound, "KQvK.rtbw": "?" + sound[1:]} {
		if err := os.WriteFile(name, []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	if out, err := runWithEngines(t, "tablebases KRvK.rtbw"); err != nil || !strings.Contains(string(out), "sound: 1 of 1") {
		t.Errorf("%s, %v", out, err)
	}
	out, err := runWithEngines(t, "tablebases .")
	if err == nil || !strings.HasSuffix(err.Error(), "1 of 2") || !strings.HasPrefix(string(out), "KQvK.rtbw: its checksum is wrong") {
		t.Errorf("%s, %v", out, err)
	}
}
