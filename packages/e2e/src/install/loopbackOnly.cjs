// Preloaded into the generator and the generated backend, whose defaults name
// hosts on the internet. Every TCP client in Node goes through this method.
const { Socket } = require('node:net');

const { connect } = Socket.prototype;

Socket.prototype.connect = function connectToLoopback(...args) {
  const [first, second] = args.flat();
  const host = typeof first === 'object' ? first.host : second;
  if (typeof host === 'string' && !['127.0.0.1', 'localhost'].includes(host)) {
    process.nextTick(() => this.destroy(new Error(`${host} is not loopback`)));
    return this;
  }
  return connect.apply(this, args);
};
