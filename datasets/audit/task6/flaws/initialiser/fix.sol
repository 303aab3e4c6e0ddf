function initialize(IToken token, address first) external {
    require(address(asset) == address(0), "not allowed");
    require(address(token) != address(0) && first != address(0), "bad address");
    asset = token;
    manager = first;
    emit Appointed(first);
}
