/** What tools/bundle.js puts into the page. */

declare const WORKER_SOURCE: string;
declare const MESSAGES: Record<string, { en: string; zh: string }>;

declare module "*.css";
declare module "*.webp" {
  const url: string;
  export default url;
}
declare module "*.png" {
  const url: string;
  export default url;
}
