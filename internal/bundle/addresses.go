package bundle

import (
	"net/netip"
	"regexp"
	"slices"
	"strings"
)

// addressStandIns gives each IP address a stand-in of the same kind.
type addressStandIns struct {
	public map[netip.Addr]netip.Addr
	// private maps whole /16 networks and keeps the rest of an address, so
	// ranges that overlapped still do.
	private map[[2]byte]byte
}

func newAddressStandIns() *addressStandIns {
	return &addressStandIns{public: map[netip.Addr]netip.Addr{}, private: map[[2]byte]byte{}}
}

var addressLike = regexp.MustCompile(`(?:\d{1,3}\.){3}\d{1,3}|(?:[0-9a-fA-F]{0,4}:){2,7}[0-9a-fA-F]{0,4}`)

func (b *addressStandIns) replace(s string) string {
	var out strings.Builder
	done := 0
	for _, at := range addressLike.FindAllStringIndex(s, -1) {
		addr, err := netip.ParseAddr(s[at[0]:at[1]])
		if err != nil || !isWhole(s, at[0], at[1]) || strings.HasSuffix(s[:at[0]], "v") || isWellKnown(addr) {
			continue
		}
		out.WriteString(s[done:at[0]] + b.standIn(addr).String())
		done = at[1]
	}
	return out.String() + s[done:]
}

// globalUnicast6 leaves out what only looks like an address, such as "face::add".
var globalUnicast6 = netip.MustParsePrefix("2000::/3")

func isWellKnown(addr netip.Addr) bool {
	return !addr.IsGlobalUnicast() || addr.Is6() && !addr.IsPrivate() && !globalUnicast6.Contains(addr) ||
		slices.Contains(wellKnownNetworks, addr.String()) ||
		slices.ContainsFunc(googleRanges, func(p netip.Prefix) bool { return p.Contains(addr) })
}

func (b *addressStandIns) standIn(addr netip.Addr) netip.Addr {
	if addr.Is4() && addr.IsPrivate() {
		octets := addr.As4()
		network := [2]byte(octets[:2])
		if _, ok := b.private[network]; !ok {
			b.private[network] = byte(201 + len(b.private))
		}
		return netip.AddrFrom4([4]byte{10, b.private[network], octets[2], octets[3]})
	}
	if _, ok := b.public[addr]; !ok {
		n := len(b.public) + 1
		high, low := byte(n>>8), byte(n)
		switch { // the ranges for documentation, then the one for benchmarks
		case addr.IsPrivate():
			b.public[addr] = netip.AddrFrom16([16]byte{0xfd, 14: high, low})
		case addr.Is6():
			b.public[addr] = netip.AddrFrom16([16]byte{0x20, 0x01, 0x0d, 0xb8, 14: high, low})
		case high == 0:
			b.public[addr] = netip.AddrFrom4([4]byte{203, 0, 113, low})
		default:
			b.public[addr] = netip.AddrFrom4([4]byte{198, 18, high, low})
		}
	}
	return b.public[addr]
}
