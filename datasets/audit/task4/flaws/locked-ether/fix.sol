function mint() external payable whileOpen {
    require(msg.value == unitPrice, "wrong value");
    _issue(msg.sender);
    (bool sent, ) = owner.call{value: msg.value}("");
    require(sent, "not sent");
}
