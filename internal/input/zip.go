package input

import (
	"archive/zip"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"path"
	"slices"
	"strings"
)

const zipMagic = "PK\x03\x04"

func isZip(file io.ReaderAt) bool {
	head := make([]byte, len(zipMagic))
	_, err := file.ReadAt(head, 0)
	return err == nil && string(head) == zipMagic
}

func fromZip(name string, file io.ReaderAt, info fs.FileInfo) ([]Input, error) {
	archive, err := zip.NewReader(file, info.Size())
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) { // nothing is written to those paths
		return nil, fmt.Errorf("the archive is damaged or cut off: %w", err)
	}
	if slices.ContainsFunc(archive.File, func(f *zip.File) bool { return f.Name == "tfplan" }) {
		return nil, errors.New("it is a saved plan; use: terraform show -json PLAN | tfgloss replay -")
	}
	if len(archive.File) > maxFiles {
		return nil, fmt.Errorf("the archive holds more than %d files", maxFiles)
	}
	var inputs []Input
	room := expansionLimit(info.Size())
	for _, member := range archive.File {
		member.Name = strings.ReplaceAll(member.Name, `\`, "/") // as Windows PowerShell writes them
		if member.FileInfo().IsDir() || strings.HasPrefix(member.Name, "__MACOSX/") || strings.HasPrefix(path.Base(member.Name), ".") {
			continue
		}
		in := Input{Name: name + "/" + member.Name, Size: int64(min(member.UncompressedSize64, math.MaxInt64)), raw: opener(member)}
		in.Folder, in.Archive = path.Dir(in.Name), name
		in.Tree, in.Member = archive, member.Name
		if member.Flags&1 != 0 {
			in = unreadable(in.Name, errors.New("it has a password; unpack the archive first"))
		}
		// The packed size counts too, since members can be made to share their bytes.
		if room -= max(in.UnpackedSize(room), int64(min(member.CompressedSize64, uint64(info.Size())))); room < 0 {
			return nil, ErrExpansion
		}
		in.file = info
		inputs = append(inputs, in)
	}
	if len(inputs) == 0 {
		return nil, errors.New("the archive holds no files")
	}
	return inputs, nil
}

func opener(member *zip.File) func() (io.ReadCloser, error) {
	return func() (io.ReadCloser, error) {
		content, err := member.Open()
		return memberReader{content}, err
	}
}

// A memberReader says in plain words that a member is longer than it declares.
type memberReader struct{ io.ReadCloser }

func (m memberReader) Read(p []byte) (int, error) {
	n, err := m.ReadCloser.Read(p)
	if errors.Is(err, zip.ErrFormat) {
		err = errors.New("it is longer than the archive says; make the archive again")
	}
	return n, err
}
