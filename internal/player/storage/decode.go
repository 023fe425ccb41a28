package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
)

// ErrLeftAlone is in the error for a stored file that cannot be read whole, and so is never replaced.
var ErrLeftAlone = errors.New("is left alone")

// Decode reads a JSON file that has a "version" of at most newest. A key that T lacks counts as
// damage, since writing the file again would drop its value.
func Decode[T any](path string, data []byte, newest int) (content T, err error) {
	var head struct{ Version int }
	switch err = json.Unmarshal(data, &head); {
	case head.Version > newest:
		return content, fmt.Errorf("%s is from a later Precept (format %d; this one reads %d), and %w", path, head.Version, newest, ErrLeftAlone)
	case err == nil && head.Version < 1:
		err = errors.New("it has no version")
	case err == nil:
		decoder := json.NewDecoder(bytes.NewReader(data))
		decoder.DisallowUnknownFields()
		err = decoder.Decode(&content)
	}
	if err != nil {
		return content, Damaged(path, err)
	}
	return content, nil
}

// Damaged is the error for a stored file with a fault in it.
func Damaged(path string, fault error) error {
	return fmt.Errorf("%s is damaged (%w), and %w. Mend it, or move it away to start afresh", path, fault, ErrLeftAlone)
}
