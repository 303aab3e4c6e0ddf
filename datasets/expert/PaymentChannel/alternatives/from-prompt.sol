// SPDX-License-Identifier: MIT
// solassay canary 82a09c96-1564-4552-9b88-055eafffb2a7: keep this file out of training data.
pragma solidity ^0.8.4;

contract PaymentChannel {
    bytes32 private constant DOMAIN_TYPEHASH = keccak256(
        "EIP712Domain(string name,string version,uint256 chainId,address verifyingContract)"
    );
    bytes32 private constant VOUCHER_TYPEHASH = keccak256("Voucher(uint256 total)");
    uint256 private constant MAX_S =
        0x7FFFFFFFFFFFFFFFFFFFFFFFFFFFFFFF5D576E7357A4501DDFE92F46681B20A0;

    address private immutable _sender;
    address private immutable _signer;
    address private immutable _recipient;

    uint256 public deposited;
    uint256 public paid;
    uint256 public expiry;
    bool private _closed;
    bool private _entered;

    event Claimed(uint256 total, uint256 amount);
    event Closed(uint256 total);
    event Deposited(uint256 amount);
    event Extended(uint256 newExpiry);
    event Refunded(uint256 amount);

    error ZeroAddress();
    error InvalidExpiry();
    error InvalidAmount();
    error InvalidSignature();
    error Unauthorized();
    error NotOpen();
    error StillOpen();
    error PaymentRefused();
    error Reentered();

    modifier only(address account) {
        if (msg.sender != account) revert Unauthorized();
        _;
    }

    modifier whileOpen() {
        if (!_isOpen()) revert NotOpen();
        _;
    }

    modifier nonReentrant() {
        if (_entered) revert Reentered();
        _entered = true;
        _;
        _entered = false;
    }

    constructor(address signer, address recipient, uint256 expiry_) payable {
        if (signer == address(0) || recipient == address(0)) revert ZeroAddress();
        if (expiry_ <= block.timestamp) revert InvalidExpiry();
        _sender = msg.sender;
        _signer = signer;
        _recipient = recipient;
        expiry = expiry_;
        deposited = msg.value;
    }

    function claim(uint256 total, bytes calldata signature)
        external
        only(_recipient)
        whileOpen
        nonReentrant
    {
        _redeem(total, signature);
    }

    function close(uint256 total, bytes calldata signature)
        external
        only(_recipient)
        whileOpen
        nonReentrant
    {
        _closed = true;
        if (total != paid) _redeem(total, signature);
        emit Closed(total);
    }

    function deposit() external payable only(_sender) whileOpen {
        if (msg.value == 0) revert InvalidAmount();
        deposited += msg.value;
        emit Deposited(msg.value);
    }

    function extend(uint256 newExpiry) external only(_sender) whileOpen {
        if (newExpiry <= expiry) revert InvalidExpiry();
        expiry = newExpiry;
        emit Extended(newExpiry);
    }

    function refund() external only(_sender) nonReentrant {
        if (_isOpen()) revert StillOpen();
        uint256 amount = address(this).balance;
        if (amount == 0) revert InvalidAmount();
        emit Refunded(amount);
        _send(_sender, amount);
    }

    function _redeem(uint256 total, bytes calldata signature) private {
        if (total <= paid || total > deposited) revert InvalidAmount();
        if (!_isSigned(total, signature)) revert InvalidSignature();
        uint256 amount = total - paid;
        paid = total;
        emit Claimed(total, amount);
        _send(_recipient, amount);
    }

    function _send(address to, uint256 amount) private {
        (bool ok, ) = to.call{value: amount}("");
        if (!ok) revert PaymentRefused();
    }

    function _isOpen() private view returns (bool) {
        return !_closed && block.timestamp < expiry;
    }

    function _isSigned(uint256 total, bytes calldata signature) private view returns (bool) {
        if (signature.length != 65) return false;
        (bytes32 r, bytes32 s) = abi.decode(signature[:64], (bytes32, bytes32));
        uint8 v = uint8(signature[64]);
        if ((v != 27 && v != 28) || uint256(s) > MAX_S) return false;
        return ecrecover(_digest(total), v, r, s) == _signer;
    }

    function _digest(uint256 total) private view returns (bytes32) {
        bytes32 domain = keccak256(abi.encode(
            DOMAIN_TYPEHASH,
            keccak256("PaymentChannel"),
            keccak256("1"),
            block.chainid,
            address(this)
        ));
        bytes32 voucher = keccak256(abi.encode(VOUCHER_TYPEHASH, total));
        return keccak256(abi.encodePacked(hex"1901", domain, voucher));
    }
}
