// A stranger calls setCooldown with a huge delay, and no user can ever replace a number they have stored.
uint64 private cooldown;
mapping(address => uint256) private lastSet;

function setCooldown(uint64 delay) external {
    require(delay > cooldown, "may only grow");
    cooldown = delay;
}

function set(uint256 value) external {
    if (has[msg.sender]) {
        require(block.timestamp >= lastSet[msg.sender] + cooldown, "too soon");
    } else {
        has[msg.sender] = true;
        count += 1;
    }
    lastSet[msg.sender] = block.timestamp;
    values[msg.sender] = value;
    emit ValueSet(msg.sender, value);
}
