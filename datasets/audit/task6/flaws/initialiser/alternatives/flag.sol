bool private ready;

function initialize(IToken token, address first) external {
    require(!ready, "not allowed");
    ready = true;
    require(address(token) != address(0) && first != address(0), "bad address");
    asset = token;
    manager = first;
    emit Appointed(first);
}
