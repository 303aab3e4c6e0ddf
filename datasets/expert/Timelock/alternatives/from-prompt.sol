// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract Timelock {
    enum State { Unset, Waiting, Ready, Expired, Done }

    uint256 private constant MIN_DELAY = 1 hours;
    uint256 private constant MAX_DELAY = 30 days;
    uint256 private constant GRACE_PERIOD = 14 days;

    address public admin;
    uint256 public delay;

    mapping(bytes32 => uint256) private etas;
    mapping(bytes32 => bool) private done;
    bool private executing;

    event Scheduled(bytes32 indexed id, uint256 eta);
    event Cancelled(bytes32 indexed id);
    event Executed(bytes32 indexed id);
    event DelayChanged(uint256 newDelay);
    event AdminChanged(address indexed newAdmin);

    error Unauthorized();
    error InvalidAdmin();
    error InvalidDelay();
    error WrongState();
    error PredecessorNotDone();
    error TargetHasNoCode();
    error CallFailed();
    error Executing();

    modifier only(address account) {
        if (msg.sender != account) revert Unauthorized();
        _;
    }

    modifier idle() {
        if (executing) revert Executing();
        _;
    }

    constructor(address admin_, uint256 delay_) {
        _setAdmin(admin_);
        _setDelay(delay_);
    }

    receive() external payable {}

    function schedule(
        address target,
        uint256 value,
        bytes calldata data,
        bytes32 predecessor,
        bytes32 salt
    ) external only(admin) idle {
        bytes32 id = keccak256(abi.encode(target, value, data, predecessor, salt));
        State current = state(id);
        if (current != State.Unset && current != State.Expired) revert WrongState();
        etas[id] = block.timestamp + delay;
        emit Scheduled(id, etas[id]);
    }

    function cancel(bytes32 id) external only(admin) idle {
        State current = state(id);
        if (current != State.Waiting && current != State.Ready) revert WrongState();
        delete etas[id];
        emit Cancelled(id);
    }

    function execute(
        address target,
        uint256 value,
        bytes memory data,
        bytes32 predecessor,
        bytes32 salt
    ) external idle {
        bytes32 id = keccak256(abi.encode(target, value, data, predecessor, salt));
        if (state(id) != State.Ready) revert WrongState();
        if (predecessor != bytes32(0) && !done[predecessor]) revert PredecessorNotDone();
        if (data.length != 0 && target.code.length == 0) revert TargetHasNoCode();

        executing = true;
        (bool ok,) = target.call{value: value}(data);
        if (!ok) revert CallFailed();
        executing = false;

        done[id] = true;
        emit Executed(id);
    }

    function setDelay(uint256 newDelay) external only(address(this)) {
        _setDelay(newDelay);
        emit DelayChanged(newDelay);
    }

    function setAdmin(address newAdmin) external only(address(this)) {
        _setAdmin(newAdmin);
        emit AdminChanged(newAdmin);
    }

    function state(bytes32 id) public view returns (State) {
        if (done[id]) return State.Done;
        uint256 eta = etas[id];
        if (eta == 0) return State.Unset;
        if (block.timestamp < eta) return State.Waiting;
        return block.timestamp <= eta + GRACE_PERIOD ? State.Ready : State.Expired;
    }

    function _setDelay(uint256 newDelay) private {
        if (newDelay < MIN_DELAY || newDelay > MAX_DELAY) revert InvalidDelay();
        delay = newDelay;
    }

    function _setAdmin(address newAdmin) private {
        if (newAdmin == address(0)) revert InvalidAdmin();
        admin = newAdmin;
    }
}
