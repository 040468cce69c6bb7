// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (x: float32, rank 2)
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_6e35f5c10121da4311345069(
    int n1,
    __global const float* restrict a1,
    long s0,
    long n6,
    float s1,
    __global float* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= n1) return;
    const int i3 = group * (int)get_local_size(0) + item;
    float v4 = a1[i3];
    long v5 = og_random_bits_long(s0, (long)i3);
    int v7 = (int)((long)((ulong)v5 / (ulong)n6));
    float v8 = (float)v7;
    float v9 = v8 * 5.9604645e-08f;
    int v10 = v9 >= s1;
    float v11 = 1.0f - s1;
    float v12 = 1.0f / v11;
    float v13 = v10 ? v12 : 0.0f;
    float v14 = v4 * v13;
    a0[i3] = v14;
}
