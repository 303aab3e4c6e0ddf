// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract Timelock {
    // Running lasts only as long as the operation's own call.
    enum State { Unset, Waiting, Ready, Expired, Done, Running }

    struct Operation {
        State stage; // Stays Waiting while the clock makes it Ready, then Expired.
        uint256 eta;
    }

    uint256 private constant MIN_DELAY = 1 hours;
    uint256 private constant MAX_DELAY = 30 days;
    uint256 private constant GRACE_PERIOD = 14 days;

    address public admin;
    uint256 public delay;
    mapping(bytes32 => Operation) private operations;

    event Scheduled(bytes32 indexed id, uint256 eta);
    event Cancelled(bytes32 indexed id);
    event Executed(bytes32 indexed id);
    event DelayChanged(uint256 newDelay);
    event AdminChanged(address indexed newAdmin);

    modifier onlyAdmin() {
        require(msg.sender == admin, "not the admin");
        _;
    }

    modifier onlySelf() {
        require(msg.sender == address(this), "not the timelock");
        _;
    }

    constructor(address admin_, uint256 delay_) {
        storeAdmin(admin_);
        storeDelay(delay_);
    }

    receive() external payable {}

    function schedule(
        address target,
        uint256 value,
        bytes calldata data,
        bytes32 predecessor,
        bytes32 salt
    ) external onlyAdmin {
        bytes32 id = keccak256(abi.encode(target, value, data, predecessor, salt));
        require(isIn(id, State.Unset) || isIn(id, State.Expired), "already scheduled");
        uint256 eta = block.timestamp + delay;
        operations[id] = Operation(State.Waiting, eta);
        emit Scheduled(id, eta);
    }

    function cancel(bytes32 id) external onlyAdmin {
        require(isIn(id, State.Waiting) || isIn(id, State.Ready), "not pending");
        delete operations[id];
        emit Cancelled(id);
    }

    function execute(
        address target,
        uint256 value,
        bytes calldata data,
        bytes32 predecessor,
        bytes32 salt
    ) external {
        bytes32 id = keccak256(abi.encode(target, value, data, predecessor, salt));
        require(isIn(id, State.Ready), "not ready");
        require(predecessor == 0 || isIn(predecessor, State.Done), "predecessor not done");
        require(data.length == 0 || target.code.length != 0, "target has no code");
        operations[id].stage = State.Running;
        emit Executed(id);
        (bool ok, ) = target.call{value: value}(data);
        require(ok, "call failed");
        operations[id].stage = State.Done;
    }

    function setDelay(uint256 newDelay) external onlySelf {
        storeDelay(newDelay);
        emit DelayChanged(newDelay);
    }

    function setAdmin(address newAdmin) external onlySelf {
        storeAdmin(newAdmin);
        emit AdminChanged(newAdmin);
    }

    function state(bytes32 id) public view returns (State) {
        Operation storage operation = operations[id];
        if (operation.stage != State.Waiting) return operation.stage;
        if (block.timestamp < operation.eta) return State.Waiting;
        return block.timestamp <= operation.eta + GRACE_PERIOD ? State.Ready : State.Expired;
    }

    function storeAdmin(address newAdmin) private {
        require(newAdmin != address(0), "no admin");
        admin = newAdmin;
    }

    function storeDelay(uint256 newDelay) private {
        require(newDelay >= MIN_DELAY && newDelay <= MAX_DELAY, "invalid delay");
        delay = newDelay;
    }

    function isIn(bytes32 id, State expected) private view returns (bool) {
        return state(id) == expected;
    }
}
