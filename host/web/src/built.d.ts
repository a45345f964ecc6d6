// What bundle.js supplies.
declare module "built:*" {
  const packed: string;
  export default packed;
}
/** Differs between two hex files. */
declare const HEX_ID: string;
declare const WORKER_SOURCE: string;
