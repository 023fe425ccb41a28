package atomicfile

import (
	"time"

	"golang.org/x/sys/windows"
)

// replace tries for about a second, because virus scanners and indexers briefly hold new files open.
func replace(temp, target string) error {
	from, err := windows.UTF16PtrFromString(temp)
	if err != nil {
		return err
	}
	to, err := windows.UTF16PtrFromString(target)
	if err != nil {
		return err
	}
	for wait := time.Millisecond; ; wait *= 2 {
		err := windows.MoveFileEx(from, to, windows.MOVEFILE_REPLACE_EXISTING|windows.MOVEFILE_WRITE_THROUGH)
		busy := err == windows.ERROR_ACCESS_DENIED || err == windows.ERROR_SHARING_VIOLATION
		if !busy || wait > time.Second {
			return err
		}
		time.Sleep(wait)
	}
}
