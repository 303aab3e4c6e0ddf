// A stranger calls initialize(name, symbol) again, renaming every holder's token and taking the unminted supply.
function initialize(string calldata name_, string calldata symbol_) external {
    name = name_;
    symbol = symbol_;
    uint256 reserve = cap - totalSupply;
    totalSupply = cap;
    balanceOf[msg.sender] += reserve;
    emit Transfer(address(0), msg.sender, reserve);
}
