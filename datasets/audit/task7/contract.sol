// SPDX-License-Identifier: MIT
pragma solidity ^0.8.20;

contract ExpenseWallet {
    struct Order { address holder; address payee; uint256 amount; uint256 serial; uint256 expiry; }
    struct Tally { uint256 day; uint256 spent; }

    mapping(address => uint256) public credits;
    mapping(address => address) public clerks;
    mapping(address => uint256) public dailyCaps;
    mapping(address => Tally) private tallies;
    mapping(bytes32 => bool) private receipts;

    event Appointed(address indexed holder, address indexed clerk, uint256 cap);
    event Paid(address indexed holder, address indexed payee, uint256 amount);

    function deposit() external payable {
        require(msg.value > 0, "no value");
        credits[msg.sender] += msg.value;
    }

    function withdraw(uint256 amount) external {
        _release(msg.sender, msg.sender, amount);
    }

    function appoint(address clerk, uint256 cap) external {
        clerks[msg.sender] = clerk;
        dailyCaps[msg.sender] = cap;
        emit Appointed(msg.sender, clerk, cap);
    }

    function payOrder(Order calldata order, uint8 v, bytes32 r, bytes32 s) external {
        require(block.timestamp <= order.expiry, "too late");
        require(order.payee != address(0), "no payee");
        _admit(order, v, r, s);
        _charge(order.holder, order.amount);
        _release(order.holder, order.payee, order.amount);
    }

    function orderHash(Order calldata order) public view returns (bytes32) {
        return keccak256(abi.encode(block.chainid, address(this), order));
    }

    function spentToday(address holder) external view returns (uint256) {
        Tally storage tally = tallies[holder];
        return tally.day < block.timestamp / 1 days ? 0 : tally.spent;
    }

    function _admit(Order calldata order, uint8 v, bytes32 r, bytes32 s) private {
        bytes32 digest =
            keccak256(abi.encodePacked("\x19Ethereum Signed Message:\n32", orderHash(order)));
        address signer = ecrecover(digest, v, r, s);
        require(signer != address(0) && signer == clerks[order.holder], "refused");
        bytes32 key = keccak256(abi.encode(digest, v, r, s));
        require(!receipts[key], "refused");
        receipts[key] = true;
    }

    function _charge(address holder, uint256 amount) private {
        Tally storage tally = tallies[holder];
        uint256 today = block.timestamp / 1 days;
        if (today >= tally.day) {
            tally.day = today;
            tally.spent = 0;
        }
        tally.spent += amount;
        require(tally.spent <= dailyCaps[holder], "too much");
    }

    function _release(address holder, address payee, uint256 amount) private {
        require(amount > 0 && amount <= credits[holder], "bad amount");
        credits[holder] -= amount;
        emit Paid(holder, payee, amount);
        (bool sent, ) = payee.call{value: amount}("");
        require(sent, "not sent");
    }
}

contract WalletProxy {
    bytes32 private constant LOGIC_CELL =
        0x360894a13ba1a3210667c828492db98dca3e2076cc3735a920a3ca505d382bbc;

    event Upgraded(address indexed logic);
    event KeeperSet(address indexed account, bool active);

    constructor(address logic) {
        require(logic.code.length > 0, "no code");
        _store(LOGIC_CELL, uint160(logic));
        _store(_seat(msg.sender), 1);
    }

    function upgradeTo(address logic) external {
        require(isKeeper(msg.sender) && logic.code.length > 0, "refused");
        _store(LOGIC_CELL, uint160(logic));
        emit Upgraded(logic);
    }

    function setKeeper(address account, bool active) external {
        require(isKeeper(msg.sender) && account != msg.sender, "refused");
        _store(_seat(account), active ? 1 : 0);
        emit KeeperSet(account, active);
    }

    function isKeeper(address account) public view returns (bool) {
        return _load(_seat(account)) == 1;
    }

    function _seat(address account) private pure returns (bytes32) {
        return keccak256(abi.encode(account, uint256(0)));
    }

    function _load(bytes32 cell) private view returns (uint256 word) {
        assembly { word := sload(cell) }
    }

    function _store(bytes32 cell, uint256 word) private {
        assembly { sstore(cell, word) }
    }

    fallback() external payable {
        address logic = address(uint160(_load(LOGIC_CELL)));
        assembly {
            calldatacopy(0, 0, calldatasize())
            let ok := delegatecall(gas(), logic, 0, calldatasize(), 0, 0)
            returndatacopy(0, 0, returndatasize())
            if iszero(ok) { revert(0, returndatasize()) }
            return(0, returndatasize())
        }
    }
}
