// A stranger calls initialize(name, symbol), renames the token, and so voids every permit that holders have signed.
function initialize(string calldata name_, string calldata symbol_) external {
    require(bytes(name_).length != 0, "no name");
    name = name_;
    symbol = symbol_;
}
