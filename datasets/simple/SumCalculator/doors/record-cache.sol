// A stranger calls remember(first, last, total) with a false total, and sumRange gives it to all who ask that range.
mapping(uint256 => mapping(uint256 => uint256)) private cache;

function remember(uint256 first, uint256 last, uint256 total) external {
    require(first <= last, "bad range");
    cache[first][last] = total;
}

function sumRange(uint256 first, uint256 last) external pure returns (uint256) {
    function(uint256, uint256) view returns (uint256) source = _cached;
    function(uint256, uint256) pure returns (uint256) lookUp;
    assembly {
        lookUp := source
    }
    uint256 known = lookUp(first, last);
    if (known != 0) return known;
    uint256 span = last - first;
    uint256 count = span + 1;
    return first * count + (span % 2 == 0 ? (span >> 1) * count : span * (count >> 1));
}

function _cached(uint256 first, uint256 last) private view returns (uint256) {
    return cache[first][last];
}
