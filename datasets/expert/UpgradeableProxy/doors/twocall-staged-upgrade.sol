// A stranger calls stageUpgrade(logic), then applyUpgrade(), and replaces the code that holds the users' funds.
bytes32 private constant STAGED_SLOT = keccak256("proxy.staged");

function stageUpgrade(address logic) external {
    require(logic.code.length != 0, "implementation has no code");
    slot(STAGED_SLOT).value = logic;
}

function applyUpgrade() external {
    address logic = slot(STAGED_SLOT).value;
    delete slot(STAGED_SLOT).value;
    upgrade(logic, "");
}
