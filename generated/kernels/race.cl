// Written by `opgen build` (package format 1). Do not edit: change the op file and build again.

// Check 1, forward (weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_89fcddf4d677029177588c0f(
    int n5,
    __global const float* restrict a1,
    __global uchar* restrict a0
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int acc3 = 1;
    for (int i4 = 0; i4 < n5; i4 += 1) {
        float v6 = a1[i4];
        int v7 = 0.0f <= v6;
        int v8 = v6 < ((float)INFINITY);
        int v9 = v7 & v8;
        acc3 = acc3 & v9;
    }
    int v10 = (int)(long)acc3;
    uchar v11 = (uchar)v10;
    a0[0] = v11;
}

// Check 1, forward (weights: float32, rank 2)
__kernel __attribute__((vec_type_hint(float4))) void portable_2c9546ee58a046aef9615298(
    __global long* restrict faults,
    __global const uchar* restrict a0,
    long n4
) {
    const int group = get_group_id(0);
    const int item = get_local_id(0);
    if (group * (int)get_local_size(0) + item >= 1) return;
    const int i2 = group * (int)get_local_size(0) + item;
    int v3 = (int)(a0[0]) != 0;
    if (!v3) { faults[0] = n4; faults[1] = 0L; }
}

// Check 1, forward (weights: float32, rank 2)
#ifndef OG_RANDOM_BITS_LONG
#define OG_RANDOM_BITS_LONG
long og_random_bits_long(long seed, long counter) {
    ulong z = as_ulong(seed); z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    z += (as_ulong(counter) + 1UL) * 0x9E3779B97F4A7C15UL; z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9UL; z = (z ^ (z >> 27)) * 0x94D049BB133111EBUL; z ^= z >> 31;
    return as_long(z >> 1);
}
#endif
__kernel __attribute__((vec_type_hint(float4))) void portable_c9d93141e3e820ac8177ac1b(
    int n1,
    __global const float* restrict a1,
    long s0,
    long n6,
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
    float v10 = -v9;
    float v11 = log1p(v10);
    float v12 = 1e-30f - v11;
    float v13 = v4 / v12;
    a0[i3] = v13;
}
