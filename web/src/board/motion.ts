const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/**
 * Shows how an element came to where it now is. Its earlier animation ends first, so that it is never
 * more than one move behind.
 */
export function glide(element: Element | null, path: Keyframe[], duration: number): void {
  element?.getAnimations().forEach((animation) => animation.cancel());
  if (duration > 0 && !reducedMotion.matches) {
    element?.animate(path, { duration, easing: "ease-in-out" });
  }
}
