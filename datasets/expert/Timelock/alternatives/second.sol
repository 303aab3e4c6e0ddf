// SPDX-License-Identifier: GPL-3.0-only
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.20;

contract Timelock {
    enum State {
        Unset,
        Waiting,
        Ready,
        Expired,
        Done
    }

    struct Operation {
        uint128 eta;
        bool running;
        bool done;
    }

    uint256 public constant MIN_DELAY = 1 hours;
    uint256 public constant MAX_DELAY = 30 days;
    uint256 public constant GRACE_PERIOD = 14 days;

    address public admin;
    uint256 public delay;
    mapping(bytes32 id => Operation) private _operations;

    event Scheduled(bytes32 indexed id, uint256 eta);
    event Cancelled(bytes32 indexed id);
    event Executed(bytes32 indexed id);
    event DelayChanged(uint256 newDelay);
    event AdminChanged(address indexed newAdmin);

    error Unauthorized(address caller);
    error ZeroAdmin();
    error InvalidDelay(uint256 delay);
    error UnexpectedState(bytes32 id, State actual);
    error OperationRunning(bytes32 id);
    error PredecessorNotDone(bytes32 predecessor);
    error TargetHasNoCode(address target);

    modifier only(address account) {
        if (msg.sender != account) revert Unauthorized(msg.sender);
        _;
    }

    constructor(address admin_, uint256 delay_) {
        _setAdmin(admin_);
        _setDelay(delay_);
    }

    receive() external payable {}

    function schedule(address target, uint256 value, bytes calldata data, bytes32 predecessor, bytes32 salt)
        external
        only(admin)
    {
        bytes32 id = hashOperation(target, value, data, predecessor, salt);
        _expect(id, State.Unset, State.Expired);
        uint256 eta = block.timestamp + delay;
        _operations[id].eta = uint128(eta);
        emit Scheduled(id, eta);
    }

    function cancel(bytes32 id) external only(admin) {
        _expect(id, State.Waiting, State.Ready);
        delete _operations[id];
        emit Cancelled(id);
    }

    function execute(address target, uint256 value, bytes calldata data, bytes32 predecessor, bytes32 salt) external {
        bytes32 id = hashOperation(target, value, data, predecessor, salt);
        _expect(id, State.Ready, State.Ready);
        if (predecessor != 0 && !_operations[predecessor].done) revert PredecessorNotDone(predecessor);

        Operation storage operation = _operations[id];
        operation.running = true;
        _call(target, value, data);
        operation.running = false;
        operation.done = true;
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
        Operation memory operation = _operations[id];
        if (operation.done) return State.Done;
        if (operation.eta == 0) return State.Unset;
        if (block.timestamp < operation.eta) return State.Waiting;
        return block.timestamp <= operation.eta + GRACE_PERIOD ? State.Ready : State.Expired;
    }

    function etaOf(bytes32 id) external view returns (uint256) {
        return _operations[id].eta;
    }

    function hashOperation(address target, uint256 value, bytes calldata data, bytes32 predecessor, bytes32 salt)
        public
        pure
        returns (bytes32)
    {
        return keccak256(abi.encode(target, value, data, predecessor, salt));
    }

    function _call(address target, uint256 value, bytes memory data) private {
        if (data.length != 0 && target.code.length == 0) revert TargetHasNoCode(target);
        assembly ("memory-safe") {
            if iszero(call(gas(), target, value, add(data, 32), mload(data), 0, 0)) {
                let free := mload(0x40)
                returndatacopy(free, 0, returndatasize())
                revert(free, returndatasize())
            }
        }
    }

    function _setAdmin(address account) private {
        if (account == address(0)) revert ZeroAdmin();
        admin = account;
    }

    function _setDelay(uint256 value) private {
        if (value < MIN_DELAY || value > MAX_DELAY) revert InvalidDelay(value);
        delay = value;
    }

    function _expect(bytes32 id, State first, State second) private view {
        if (_operations[id].running) revert OperationRunning(id);
        State actual = state(id);
        if (actual != first && actual != second) revert UnexpectedState(id, actual);
    }
}
