// What bundle.js supplies.
declare module "built:*" {
  const packed: string;
  export default packed;
}
declare const WORKER_SOURCE: string;
